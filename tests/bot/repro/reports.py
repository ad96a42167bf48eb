"""A report whose error comes from a library, and a runner's results for it."""

from tests.rigs.releases import source_archive

ERROR = "ValueError: the sampler needs a seed when shuffling across several epochs"
SCRIPT = "import tinylib\n\ntinylib.fit('imdb', batch_size=64)\n"


def traceback(error=ERROR, libraries=("tinylib/sampling.py",)):
    files = ["/home/ada/my_run.py", *(f"/env/lib/python3.11/site-packages/{path}" for path in libraries)]
    frames = "".join(f'  File "{file}", line 7, in fit\n    step()\n' for file in files)
    return f"Traceback (most recent call last):\n{frames}{error}\n"


def report(words="", script=None, log=None):
    program = f"```python\n{script}```\n\n" if script else ""
    return f"{words}\n\n{program}```\n{log or traceback()}```\n"


FAILS = {"exit": {"code": 1}, "log": traceback()}
FAILS_OTHERWISE = {"exit": {"code": 1}, "log": "ModuleNotFoundError: No module named 'distutils'"}
NOT_INSTALLED = {"status": "not_installed", "reason": "no wheel"}


def publish_tinylib(registry):
    """1.1.0 limits the batch, 1.2.0 has no wheel, and 1.3.0 has the reported error."""
    checks = {
        "1.0.0": "pass",
        "1.1.0": "if batch_size > 100: raise ValueError(FULL)",
        "1.3.0": f"raise ValueError({ERROR.partition(': ')[2]!r})",
    }
    for version, check in checks.items():
        full = 'FULL = "a batch of this size does not fit into the sampler\'s buffer"'
        sampling = f"{full}\ndef fit(data, batch_size):\n    print('fitting', data)\n    {check}\n"
        files = {"tinylib/__init__.py": "from tinylib.sampling import fit", "tinylib/sampling.py": sampling}
        registry.publish("tinylib", version, files)
    registry.upload("tinylib", "tinylib-1.2.0.tar.gz", source_archive("tinylib", "1.2.0", {"setup.py": ""}))


def with_releases(package, releases, result_on, installed=None):
    """Plays a runner whose index has these releases, and whose environment has `installed`."""

    def play(job):
        asked = job.get("packages") or {"pins": {}, "releases_of": []}
        version = asked["pins"].get(package, installed)
        return {
            "releases": dict.fromkeys(asked["releases_of"], releases),
            "installed": [{"name": package, "version": version, "modules": [package]}] * bool(version),
            **(result_on(version) if version in (*releases, installed) else NOT_INSTALLED),
        }

    return play


def pins(desk, package="tinylib"):
    return [job["packages"]["pins"].get(package) for job in desk.jobs]
