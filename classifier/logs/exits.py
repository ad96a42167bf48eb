"""Exit codes and signals, as shells, launchers and Windows report them."""

from collections.abc import Iterable

from classifier.lazy_regex import lazy_regex
from classifier.logs.types import Exit

# Linux's numbers, wherever trainmedic itself runs.
_SIGNALS = {
    1: "SIGHUP",
    2: "SIGINT",
    3: "SIGQUIT",
    4: "SIGILL",
    5: "SIGTRAP",
    6: "SIGABRT",
    7: "SIGBUS",
    8: "SIGFPE",
    9: "SIGKILL",
    10: "SIGUSR1",
    11: "SIGSEGV",
    12: "SIGUSR2",
    13: "SIGPIPE",
    15: "SIGTERM",
    24: "SIGXCPU",
}
_WINDOWS = {
    0xC0000005: "STATUS_ACCESS_VIOLATION",
    0xC0000017: "STATUS_NO_MEMORY",
    0xC000001D: "STATUS_ILLEGAL_INSTRUCTION",
    0xC0000094: "STATUS_INTEGER_DIVIDE_BY_ZERO",
    0xC00000FD: "STATUS_STACK_OVERFLOW",
    0xC0000135: "STATUS_DLL_NOT_FOUND",
    0xC000013A: "STATUS_CONTROL_C_EXIT",
    0xC0000374: "STATUS_HEAP_CORRUPTION",
    0xC0000409: "STATUS_STACK_BUFFER_OVERRUN",
}
_IN_WORDS = {
    "segmentation fault": "SIGSEGV",
    "段错误": "SIGSEGV",
    "bus error": "SIGBUS",
    "illegal instruction": "SIGILL",
    "floating point exception": "SIGFPE",
    "aborted (core": "SIGABRT",
    "abort trap": "SIGABRT",
    "error: aborted": "SIGABRT",
    "signal: killed": "SIGKILL",
    "已杀死": "SIGKILL",
}
_CODE = lazy_regex(
    r"(?:exit(?:ed)?(?: with)?[ _]?(?:code|status)|return ?code|退出代码)(?: of"
    r"|为)?\s{0,9}[:=]?\s{0,9}(0x[0-9a-f]{8}|-?\d{1,10})\b"
)
_NAME = lazy_regex(r"\bsig(?:hup|int|quit|ill|trap|abrt|bus|fpe|kill|segv|term|xcpu)\b")
_NUMBER = lazy_regex(r"\bsignal:? \(?(\d\d?)\b|received (\d\d?) death")
_KILLED = lazy_regex(r"(?:^|[\]\d:] *)killed(?:$|: 9|  | python| \./)")


def read_exit(messages: Iterable[str]) -> Exit | None:
    """How the process ended, according to the first of `messages` that says so."""
    code = signal = None
    for message in map(str.lower, messages):
        if "closing signal" in message or "sending signal" in message:
            continue  # what a launcher does to the survivors
        if code is None and (found := _CODE.search(message)):
            stated = int(found[1], 16 if found[1].startswith("0x") else 10)
            # A launcher's own exit code 1 says nothing about a rank that died of a signal.
            if signal is None or _signal_of(stated) == signal:
                code, signal = stated, _signal_of(stated)
        if code is None and signal is None:
            signal = _signal_in(message)
    return None if code is None and signal is None else Exit(code, signal)


def _signal_of(code: int) -> str | None:
    return _WINDOWS.get(code % 2**32) or _SIGNALS.get(-code if code < -1 else code - 128)


def _signal_in(message: str) -> str | None:
    if name := _NAME.search(message):
        return name[0].upper()
    if number := _NUMBER.search(message):
        return _SIGNALS.get(int(number[1] or number[2]))
    if _KILLED.search(message):
        return "SIGKILL"
    return next((signal for words, signal in _IN_WORDS.items() if words in message), None)
