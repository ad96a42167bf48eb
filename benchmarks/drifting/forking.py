"""Runs scripts in an environment's own interpreter, Python 3.8 or later, each in a fork of one start.

python -S forking.py JOBS.json SITE_PACKAGES...

The scripts call whatever was drawn, so they get neither a network nor other programs.
"""

import contextlib
import importlib
import json
import os
import signal
import site
import sys
import traceback
from pathlib import Path

_SECONDS = 30
_refused = {"socket.bind", "socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"}
_PROGRAMS = {"os.exec", "os.fork", "os.kill", "os.posix_spawn", "os.system", "subprocess.Popen"}


def main():
    jobs = json.loads(Path(sys.argv[1]).read_text())
    del sys.path[0]
    for folder in sys.argv[2:]:
        site.addsitedir(folder)
    sys.addaudithook(_guard)
    # First those that import nothing ahead, since a local file cannot shadow what is already imported.
    for job in sorted(jobs, key=lambda job: bool(job["imports"])):
        for module in job["imports"]:
            with contextlib.suppress(Exception, SystemExit):
                importlib.import_module(module)
        child = os.fork()
        if not child:
            try:
                _run(Path(job["folder"]))
            finally:
                os._exit(0)
        os.waitpid(child, 0)
    os._exit(0)


def _guard(event, _arguments):
    if event in _refused:
        raise PermissionError(f"{event} is switched off in this benchmark")


def _run(folder):
    signal.alarm(_SECONDS)
    _refused.update(_PROGRAMS)
    os.chdir(folder)
    script = folder / "train.py"
    sys.path.insert(0, str(folder))
    sys.argv = [str(script)]
    outcome = {"error": "", "line": 0}
    try:
        exec(compile(script.read_text(), str(script), "exec"), {"__name__": "__main__"})
    except BaseException as error:
        trace = error.__traceback__.tb_next
        outcome = {"error": f"{type(error).__name__}: {error}", "line": traceback.extract_tb(trace)[0].lineno}
        sys.stderr = (folder / "stderr").open("w")
        sys.__excepthook__(type(error), error.with_traceback(trace), trace)
        sys.stderr.flush()
        outcome["traceback"] = (folder / "stderr").read_text()
    (folder / "outcome.json").write_text(json.dumps(outcome))


if __name__ == "__main__":
    main()
