"""What a server and its runners say to each other. Neither trusts the other to have validated it.

A runner only ever calls out. Each request carries `Authorization: Bearer TOKEN`; 401 means that the token is
unknown or revoked, and 410 that the lease is no longer this runner's.

POST /runner/claim?wait=SECONDS
    Offer in. 200 with a Lease as soon as a job fits, else 204. The server may answer 204 sooner than asked;
    the runner then asks again.
GET /runner/leases/ID/source
    200 with the commit as a gzipped tar that holds one top-level folder, as GitHub's tarballs do. 5xx is
    tried again; other errors fail the run.
POST /runner/leases/ID/heartbeat
    Heartbeat in, Orders out; it renews the lease. On `cancel` the runner stops the job and sends a
    "cancelled" result. On 401 or 410, or when `lease_seconds` pass without an answer, it kills the job and
    sends none.
POST /runner/leases/ID/result
    Result in, of at most MAX_RESULT_BYTES. It is sent again until the answer is 2xx (stored, or a duplicate)
    or 410 (too late).

Without a server, `bot.runner.running.run_job(job, source_folder, config, cancel=None, on_output=None)` gives
the same Result and leaves the folder as it was. `bot.runner.config.load_config(path_or_none)` gives a config.
"""

from pathlib import PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

MIB = 1024**2
GIB = 1024**3
MAX_RESULT_BYTES = 4 * MIB
MAX_LOG_CHARS = 200_000
MAX_SAMPLES = 2_000
MAX_PACKAGES = 1_500
MAX_RELEASES = 2_000
# In its normal form, as in 2.1.0rc1. Nothing that pip would take for an option, a range or an address.
EXACT_VERSION = r"[0-9]{1,9}(\.[0-9]{1,9}){0,5}((a|b|rc)[0-9]{1,9})?(\.post[0-9]{1,9})?(\.dev[0-9]{1,14})?"
# A job's script is saved under this name at the top of its source. The job's command must name it.
SCRIPT_NAME = "trainmedic_script.py"


def _inside_source(path: str) -> str:
    if path.startswith("/") or ".." in PurePosixPath(path).parts or not PurePosixPath(path).parts:
        raise ValueError("must be a relative path inside the repository, without '..'")
    return path


def _absolute(path: str) -> str:
    if not path.startswith("/") or path.startswith("//") or ".." in PurePosixPath(path).parts:
        raise ValueError("must be an absolute path, without '..'")
    return path


Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$")]
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")]
Image = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][A-Za-z0-9_.:/@-]{0,254}$")]
VariableName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_]{0,99}$")]
Argument = Annotated[str, StringConstraints(max_length=8_192, pattern=r"^[^\x00]*$")]
Command = Annotated[tuple[Argument, ...], Field(min_length=1, max_length=256)]
PackageName = Annotated[str, StringConstraints(max_length=100, pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
ExactVersion = Annotated[str, StringConstraints(pattern=f"^{EXACT_VERSION}$")]
# No ':' or ',': container engines split their mount options there.
_Path = Annotated[str, StringConstraints(max_length=1_024, pattern=r"^[^\x00-\x1f:,]+$")]
SourcePath = Annotated[_Path, AfterValidator(_inside_source)]
HostPath = Annotated[_Path, AfterValidator(_absolute)]
Line = Annotated[str, StringConstraints(max_length=2_000)]
Log = Annotated[str, StringConstraints(max_length=MAX_LOG_CHARS)]
Bytes = Annotated[int, Field(ge=0, lt=2**62)]
Seconds = Annotated[float, Field(ge=0)]
ExecutorName = Literal["bubblewrap", "docker", "podman", "slurm", "none"]
IMAGE_EXECUTORS = ("docker", "podman")
Stop = Literal["time", "hang", "memory", "processes", "disk", "output"]


class Request(BaseModel):
    """A field that the runner does not know is refused: it may be a limit that it would not enforce."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Reading(BaseModel):
    """What was not measured is None, never 0. Fields from a newer runner are ignored."""

    model_config = ConfigDict(frozen=True, extra="ignore", allow_inf_nan=False)


class Limits(Request):
    """None leaves a limit to the runner's config. More than that config allows is refused."""

    seconds: Annotated[float, Field(gt=0)] | None = None
    # With no output for this long, the job counts as hung.
    silence_seconds: Annotated[float, Field(gt=0)] | None = None
    memory_bytes: Annotated[Bytes, Field(ge=16 * MIB)] | None = None
    shm_bytes: Annotated[Bytes, Field(ge=MIB)] | None = None
    # Threads count as processes, as they do for the kernel.
    processes: Annotated[int, Field(ge=8)] | None = None
    disk_bytes: Annotated[Bytes, Field(ge=MIB)] | None = None
    output_bytes: Annotated[Bytes, Field(ge=1_024)] | None = None


class Setup(Request):
    """Commands run before the job, in order, and cached by their inputs.

    They see only the files that `inputs` match (globs or folders; all of the source if there are none), so
    nothing else can change what is cached. What they write there is laid over the job's source. They may also
    install into the folder $TRAINMEDIC_SETUP, which is where `pip install` goes and whose bin/ leads PATH.
    """

    commands: Annotated[tuple[Command, ...], Field(min_length=1, max_length=32)]
    inputs: Annotated[tuple[SourcePath, ...], Field(max_length=100)] = ()
    network: bool = False
    seconds: Annotated[float, Field(gt=0)] | None = None


class Mount(Request):
    """A folder of the runner, read-only at the same path. `link` also names it inside the source."""

    path: HostPath
    link: SourcePath | None = None


class Packages(Request):
    """Asks for a list of what is installed, and for what takes the runner's package index."""

    # Installed as wheels, with what they need, in front of the environment and the set-up step.
    pins: Annotated[dict[PackageName, ExactVersion], Field(max_length=30)] = {}
    releases_of: Annotated[tuple[PackageName, ...], Field(max_length=30)] = ()

    @property
    def needs_an_index(self) -> bool:
        return bool(self.pins or self.releases_of)


class Job(Request):
    id: Id
    repository: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][\w.-]{0,99}/[\w.-]{1,100}$")]
    commit: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{40}([0-9a-f]{24})?$")]
    command: Command
    script: Annotated[str, StringConstraints(max_length=65_536)] | None = None
    variables: Annotated[dict[VariableName, Argument], Field(max_length=100)] = {}
    # A name from the runner's config. With neither this nor an image, the runner's default is used.
    environment: Name | None = None
    image: Image | None = None
    setup: Setup | None = None
    packages: Packages | None = None
    mounts: Annotated[tuple[Mount, ...], Field(max_length=32)] = ()
    gpus: Annotated[int, Field(ge=0, le=64)] = 0
    limits: Limits = Limits()
    # Caps torch's allocator on each GPU, to imitate a smaller card.
    gpu_memory_bytes: Annotated[Bytes, Field(ge=MIB)] | None = None

    @model_validator(mode="after")
    def _one_place_to_run(self) -> Self:
        if self.environment and self.image:
            raise ValueError("give an environment or an image, not both")
        return self


class Card(Reading):
    uuid: Line | None = None
    name: Line
    total_bytes: Bytes | None = None


class Offer(Reading):
    name: Name
    labels: Annotated[tuple[Name, ...], Field(max_length=64)] = ()
    executor: ExecutorName
    # The most GPUs that a job may ask for. A Slurm runner offers GPUs without knowing their cards.
    gpus: Annotated[int, Field(ge=0)] = 0
    cards: Annotated[tuple[Card, ...], Field(max_length=64)] = ()
    # A runner that does not know `Job.packages` would refuse it.
    knows_packages: bool = False


class Lease(Reading):
    id: Id
    job: Job
    heartbeat_seconds: Annotated[float, Field(gt=0, le=3_600)] = 5
    lease_seconds: Annotated[float, Field(gt=0, le=86_400)] = 60


Phase = Literal["fetching", "waiting", "setup", "running"]


class Heartbeat(Reading):
    # "waiting" is for free GPUs, or in Slurm's queue.
    phase: Phase


class Orders(Reading):
    cancel: bool = False


class Exit(Reading):
    """As a shell shows it: a segfault is code 139 with signal "SIGSEGV"; `exit(139)` has no signal."""

    code: int | None = None
    signal: Annotated[str, StringConstraints(pattern=r"^SIG[A-Z0-9+]{1,12}$")] | None = None


class Rank(Reading):
    rank: int
    exit: Exit


class Host(Reading):
    # The process tree's own memory, shared memory included, without file cache.
    peak_bytes: Bytes | None = None
    total_bytes: Bytes | None = None
    limit_bytes: Bytes | None = None
    shm_peak_bytes: Bytes | None = None
    shm_total_bytes: Bytes | None = None
    # By the kernel's counter, never by the exit code.
    oom_killed: bool | None = None


class Gpu(Card):
    # Of the job's processes only.
    peak_bytes: Bytes | None = None
    others_peak_bytes: Bytes | None = None
    mean_utilisation: Annotated[float, Field(ge=0, le=100)] | None = None


class Sample(Reading):
    seconds: Seconds
    host_bytes: Bytes | None = None
    shm_bytes: Bytes | None = None
    # The job's memory on its fullest GPU.
    gpu_bytes: Bytes | None = None


class TorchPeak(Reading):
    rank: int | None = None
    device: int
    allocated_bytes: Bytes
    reserved_bytes: Bytes


class FailedAllocation(Reading):
    rank: int | None = None
    device: int | None = None
    requested_bytes: Bytes
    free_bytes: Bytes | None = None
    total_bytes: Bytes | None = None


class Xid(Reading):
    code: int
    gpu: Line
    seconds: Seconds


class Stack(Reading):
    """The masked Python stacks of one process, as faulthandler prints them."""

    at: Literal["crash", "hang"]
    rank: int | None = None
    text: Annotated[str, StringConstraints(max_length=16_000)]


class Environment(Reading):
    """Named as a diagnosis names its facts. The versions are those that the job's interpreter loaded."""

    runner: Line | None = None
    executor: ExecutorName | None = None
    os: Line | None = None
    kernel: Line | None = None
    cpus: int | None = None
    python: Line | None = None
    torch: Line | None = None
    tensorflow: Line | None = None
    cuda: Line | None = None
    driver: Line | None = None
    gpu: Line | None = None


class Installed(Reading):
    name: PackageName
    version: Annotated[str, StringConstraints(pattern=rf"^{EXACT_VERSION}(\+[a-z0-9.]{{1,80}})?$")]
    # What it is imported as.
    modules: Annotated[tuple[VariableName, ...], Field(max_length=8)] = ()


class SetupRun(Reading):
    cached: bool
    seconds: Seconds


class Result(Reading):
    """Only a "finished" run says anything about the job's command; for the others, `reason` says why not.

    When the set-up step failed or a pin did not install, `exit` and `log` are that step's.
    """

    status: Literal["finished", "cancelled", "setup_failed", "not_installed", "refused", "runner_failed"]
    reason: Line | None = None
    exit: Exit = Exit()
    # The limit at which the runner stopped the job; "hang" is `silence_seconds`. See also `host.oom_killed`.
    stopped_by: Stop | None = None
    seconds: Seconds | None = None
    # How long the job had printed nothing when it ended, which tells a hang from a slow job at a time limit.
    silent_seconds: Seconds | None = None
    limits: Limits | None = None
    ranks: Annotated[tuple[Rank, ...], Field(max_length=256)] = ()
    host: Host = Host()
    gpus: Annotated[tuple[Gpu, ...], Field(max_length=64)] = ()
    samples: Annotated[tuple[Sample, ...], Field(max_length=MAX_SAMPLES)] = ()
    torch_peaks: Annotated[tuple[TorchPeak, ...], Field(max_length=256)] = ()
    failed_allocation: FailedAllocation | None = None
    # The cap that torch really applied; None if the job never reached CUDA through torch.
    gpu_memory_cap_bytes: Bytes | None = None
    xids: Annotated[tuple[Xid, ...], Field(max_length=64)] | None = None
    stacks: Annotated[tuple[Stack, ...], Field(max_length=16)] = ()
    environment: Environment = Environment()
    setup: SetupRun | None = None
    # Empty unless the job asked, and ran in the Python that has them.
    installed: Annotated[tuple[Installed, ...], Field(max_length=MAX_PACKAGES)] = ()
    # What the runner's index has for the job's Python, the oldest first and without pre-releases.
    releases: Annotated[
        dict[PackageName, Annotated[tuple[ExactVersion, ...], Field(max_length=MAX_RELEASES)]],
        Field(max_length=30),
    ] = {}
    # Standard output and error together, masked. A long log keeps its start and its end.
    log: Log = ""

    @property
    def passed(self) -> bool:
        ended_well = self.exit.code == 0 and not self.stopped_by and not self.host.oom_killed
        return self.status == "finished" and ended_well
