/* Stands in for NVIDIA's library under the real nvidia-ml-py. It has two cards, and reads their state from the
   file STATE at each call: lines of "process CARD PID BYTES", "used CARD 0 BYTES", "xid CARD 0 CODE" and
   "mig CARD 0 0". */
#include <stdio.h>
#include <string.h>

typedef unsigned long long u64;
enum { OK = 0, NOT_SUPPORTED = 3, INSUFFICIENT_SIZE = 7, TIMEOUT = 10 };
struct row { int card; unsigned pid; u64 value; };
struct process { unsigned pid; u64 bytes; unsigned instance, compute; };
struct event { int *card; u64 type, data; unsigned instance, compute; };

static const u64 TOTAL = 16ULL << 30;
static int cards[] = {0, 1}, watched[2], xids_given;

static int rows(const char *kind, int card, struct row *found) {
    FILE *file = fopen(STATE, "r");
    char word[32];
    int count = 0;
    while (file && count < 16 &&
           fscanf(file, "%31s %d %u %llu", word, &found[count].card, &found[count].pid, &found[count].value) == 4)
        if (!strcmp(word, kind) && (card < 0 || found[count].card == card)) count++;
    if (file) fclose(file);
    return count;
}

static u64 used(int card) {
    struct row found[16];
    u64 sum = 0;
    for (int i = rows("used", card, found); i--;) sum += found[i].value;
    for (int i = rows("process", card, found); i--;) sum += found[i].value;
    return sum;
}

int nvmlInitWithFlags(unsigned flags) { return OK; }
int nvmlSystemGetDriverVersion(char *text, unsigned size) { snprintf(text, size, "555.42"); return OK; }
int nvmlDeviceGetCount_v2(unsigned *count) { *count = 2; return OK; }
int nvmlDeviceGetHandleByIndex_v2(unsigned index, int **card) { *card = &cards[index]; return OK; }
int nvmlDeviceGetUUID(int *card, char *text, unsigned size) { snprintf(text, size, "GPU-stub-%d", *card); return OK; }
int nvmlDeviceGetName(int *card, char *text, unsigned size) { snprintf(text, size, "Stub T4"); return OK; }
int nvmlDeviceGetMinorNumber(int *card, unsigned *minor) { *minor = 200 + *card; return OK; }

int nvmlDeviceGetMigMode(int *card, unsigned *current, unsigned *pending) {
    struct row found[16];
    *current = *pending = rows("mig", *card, found) > 0;
    return OK;
}

int nvmlDeviceGetMemoryInfo(int *card, u64 *memory) {
    memory[0] = TOTAL, memory[2] = used(*card), memory[1] = TOTAL - memory[2];
    return OK;
}

int nvmlDeviceGetMemoryInfo_v2(int *card, u64 *memory) {
    memory[1] = TOTAL, memory[2] = 0, memory[4] = used(*card), memory[3] = TOTAL - memory[4];
    return OK;
}

/* The second card has no utilisation, as under WSL. */
int nvmlDeviceGetUtilizationRates(int *card, unsigned *rates) {
    rates[0] = 80, rates[1] = 10;
    return *card ? NOT_SUPPORTED : OK;
}

/* It counts its calls in the file CALLS, so that a test can wait until a state has been seen. */
int nvmlDeviceGetComputeRunningProcesses_v3(int *card, unsigned *room, struct process *processes) {
    struct row found[16];
    unsigned count = rows("process", *card, found), had = *room;
    FILE *calls = fopen(CALLS, "a");
    if (calls) fputc('.', calls), fclose(calls);
    *room = count;
    if (count > had) return INSUFFICIENT_SIZE;
    for (unsigned i = 0; i < count; i++) processes[i] = (struct process){found[i].pid, found[i].value, 0, 0};
    return OK;
}

int nvmlEventSetCreate(int **set) { *set = watched; return OK; }
int nvmlEventSetFree(int *set) { return OK; }
int nvmlDeviceRegisterEvents(int *card, u64 types, int *set) { set[*card] = 1; return OK; }

int nvmlEventSetWait_v2(int *set, struct event *event, unsigned milliseconds) {
    struct row found[16];
    for (int count = rows("xid", -1, found); xids_given < count;) {
        struct row xid = found[xids_given++];
        if (set[xid.card]) return *event = (struct event){&cards[xid.card], 8, xid.value, 0, 0}, OK;
    }
    return TIMEOUT;
}
