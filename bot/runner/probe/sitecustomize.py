"""Notes what only a job's own interpreter knows, in files under $TRAINMEDIC_NOTES.

Python imports this file at start-up, since its folder leads PYTHONPATH. It is alone there so that it shadows
nothing. It only watches: it replaces no function, imports no framework, and waits for the job to start CUDA.
Its syntax is Python 2's as well, where it does nothing.
"""

import os
import sys

_LAUNCHERS = ("torch.distributed.launcher", "deepspeed.launcher.launch")
_POLL_SECONDS = 0.5


def _quietly(function):
    """No fault of the probe may reach the job."""

    def call(*arguments):
        try:
            function(*arguments)
        except Exception:
            return

    return call


def _is_at_least_2_4(version):
    major, minor = version.split(".")[:2]
    return (int(major), int(minor)) >= (2, 4) and not version.startswith(("2.4.0a", "2.4.0.dev"))


class _Probe(object):
    def __init__(self, folder):
        import _thread
        import atexit

        self.pid = os.getpid()
        self.path = os.path.join(folder, "%d-%s" % (self.pid, os.urandom(4).hex()))
        rank = os.environ.get("RANK", "")
        self.notes = {
            "rank": int(rank) if rank.isdigit() else None,
            "python": "%d.%d.%d" % sys.version_info[:3],
            "path": sys.path[:50],
        }
        self.lock = _thread.allocate_lock()
        self.launched = None
        self.cuda = None
        self.is_waiting_for_cuda = self.has_ended = False
        self.save()
        self.watch_stacks()
        atexit.register(_quietly(self.end))
        sys.meta_path.insert(0, self)

    def save(self):
        # A Python literal, so that the job's own json.py, if it has one, is not shadowed by an early import.
        if os.getpid() == self.pid:
            with self.lock:
                with open(self.path + ".new", "w") as file:
                    file.write(ascii(self.notes))
                os.replace(self.path + ".new", self.path + ".notes")

    def watch_stacks(self):
        import _signal
        import faulthandler

        stacks = os.open(self.path + ".stacks", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        if not faulthandler.is_enabled():
            faulthandler.enable(stacks)
        # SIGURG is ignored by default, so the runner can send it to processes that have no probe.
        faulthandler.register(_signal.SIGURG, stacks)

    def find_spec(self, name, path=None, target=None):
        """Called before each import. It finds nothing, and so leaves the import to Python."""
        if name.startswith(("torch", "tensorflow", "deepspeed")):
            self.look_around(name)

    @_quietly
    def look_around(self, importing):
        modules = sys.modules
        if "torch" not in self.notes and hasattr(modules.get("torch.version"), "cuda"):
            version = modules["torch.version"]
            self.notes.update(torch=str(version.__version__), cuda=version.cuda)
            self.save()
        if not self.is_waiting_for_cuda and hasattr(modules.get("torch.cuda"), "_queued_calls"):
            self.is_waiting_for_cuda = True
            modules["torch.cuda"]._queued_calls.append((self.cuda_started, []))
        if self.launched is None and importing.startswith(_LAUNCHERS):
            self.launched = {}
            sys.addaudithook(self.audit)

    def audit(self, event, arguments):
        if event == "subprocess.Popen":
            self.note_launch(arguments[3], sys._getframe(1))

    @_quietly
    def note_launch(self, variables, frame):
        if variables["RANK"] != os.environ.get("RANK") or "LOCAL_RANK" not in os.environ:
            self.launched[int(variables["RANK"])] = frame.f_locals["self"]

    @_quietly
    def cuda_started(self):
        import _thread

        if os.getpid() != self.pid:  # a forked child that starts CUDA keeps notes of its own
            self.pid, self.lock = os.getpid(), _thread.allocate_lock()
            self.path += "-%d" % self.pid
        torch = sys.modules["torch"]
        self.cuda, self.reading = torch.cuda, _thread.allocate_lock()
        # A process that is killed runs no exit handler, so the peaks are also read as it goes.
        _thread.start_new_thread(self.poll, ())
        self.cap_memory()
        # Before 2.4 only the first GPU gets the observer, and an OOM on another becomes bad_function_call.
        if self.cuda.device_count() == 1 or _is_at_least_2_4(torch.version.__version__):
            torch._C._cuda_attach_out_of_memory_observer(self.allocation_failed)

    @_quietly
    def cap_memory(self):
        cap = int(os.environ["TRAINMEDIC_GPU_MEMORY"])
        current = self.cuda.current_device()
        try:
            for device in range(self.cuda.device_count()):
                total = self.cuda.get_device_properties(device).total_memory
                self.cuda.set_per_process_memory_fraction(min(1.0, cap / total), device)
        finally:
            # Some versions leave the capped GPU current. On the others, setting it would cost a context.
            if self.cuda.current_device() != current:
                self.cuda.set_device(current)
        self.notes["cap"] = min(cap, total)
        self.save()

    @_quietly
    def allocation_failed(self, device, requested, total, free):
        self.notes["failed"] = (device, requested, total, free)
        self.save()

    def poll(self):
        import time

        while not self.has_ended:
            time.sleep(_POLL_SECONDS)
            with self.reading:
                if not self.has_ended:
                    self.read_peaks()

    @_quietly
    def read_peaks(self):
        peaks = dict(self.notes.get("peaks", {}))
        for device in range(self.cuda.device_count()):
            now = self.cuda.max_memory_allocated(device), self.cuda.max_memory_reserved(device)
            if any(now):
                # The job may reset torch's peaks.
                peaks[device] = tuple(map(max, now, peaks.get(device, now)))
        if peaks != self.notes.get("peaks", {}):
            self.notes["peaks"] = peaks
            self.save()

    @_quietly
    def read_host_peak(self):
        with open("/proc/self/status") as file:
            status = dict(line.split(":", 1) for line in file)
        self.notes["host_peak"] = 1024 * (int(status["VmHWM"].split()[0]) - int(status["RssFile"].split()[0]))

    def end(self):
        if os.getpid() != self.pid:
            return
        self.has_ended = True
        if self.cuda:
            # Waits for the polling thread: if it is inside torch as Python shuts down, the process aborts.
            with self.reading:
                self.read_peaks()
        self.read_host_peak()
        self.notes["ranks"] = {rank: process.returncode for rank, process in (self.launched or {}).items()}
        self.notes["tensorflow"] = getattr(sys.modules.get("tensorflow"), "__dict__", {}).get("__version__")
        self.save()


def _step_aside():
    """Leave sys.path as it would have been, and run the sitecustomize that this one hid."""
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != here]
    this = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        pass
    finally:
        sys.modules.setdefault(__name__, this)


if __name__ == "sitecustomize":
    if sys.version_info >= (3, 5) and os.environ.get("TRAINMEDIC_NOTES"):
        _quietly(_Probe)(os.environ["TRAINMEDIC_NOTES"])
    _step_aside()
