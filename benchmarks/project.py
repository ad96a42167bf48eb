"""How long a repository of 5,000 files takes to index through the fake GitHub, and adds to a diagnosis.

    python benchmarks/project.py

The code is real: it is taken from the libraries that are installed beside trainmedic.
"""

import ast
import gc
import itertools
import random
import statistics
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

import psutil

from bot.answer import answer
from bot.github.account import Account
from bot.github.objects import Repository
from bot.repository.knowledge import RepositoryKnowledge
from bot.repository.project.remote import read_project
from bot.settings import read_settings
from bot.storage.schema import prepare_database
from tests.rigs.fake_github.github import FakeGitHub

CODE_FILES, PAGES, CONFIGS, PULLS, RELEASES, REPORTS = 3500, 500, 1000, 300, 50, 100
ERRORS = (
    "KeyError: 'loss_mask'",
    "AttributeError: 'NoneType' object has no attribute 'shape'",
    "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 10.76 GiB total capacity)",
    "RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x128 and 256x10)",
    "ImportError: cannot import name 'Cache' from 'transformers'",
)
chance = random.Random(0)


def make_files() -> dict[str, str]:
    libraries = Path(sysconfig.get_path("purelib"))
    paths = (
        p for name in ("torch", "sklearn", "scipy", "sympy") for p in sorted((libraries / name).rglob("*.py"))
    )
    small = (path for path in paths if 500 < path.stat().st_size < 30_000)
    code = {
        f"bigtrain/{path.relative_to(libraries)}".replace("/torch/", "/core/"): path.read_text(
            errors="replace"
        )
        for path in itertools.islice(
            itertools.chain(
                small,
                sorted((libraries / "githubkit").rglob("*.py")),
                sorted((libraries / "githubkit_schemas").rglob("*.py")),
            ),
            CODE_FILES,
        )
    }
    prose = [text for source in code.values() for text in source.split('"""')[1::2] if 200 < len(text) < 2000]
    pages = {
        f"docs/page_{n}.md": "\n\n".join(
            f"## {' '.join(t.split()[:5])}\n\n{t}" for t in chance.sample(prose, 10)
        )
        for n in range(PAGES)
    }
    configs = {f"configs/model_{n}.yaml": make_config() for n in range(CONFIGS - 1)}
    project = '[project]\nname = "bigtrain"\nversion = "1.49.0"\ndependencies = ["transformers>=4.40"]\n'
    return code | pages | configs | {"pyproject.toml": project}


def make_config() -> str:
    return "".join(
        f"{section}:\n"
        + "".join(f"  {section}_option_{n}: {chance.choice([1, 2, 4, 8, 16])}\n" for n in range(12))
        for section in ("model", "solver", "data", "test")
    )


def make_report(files: dict[str, str]) -> tuple[str, str]:
    """A report with a traceback through eight of the project's files, and the path of the innermost."""
    frames, path = [], ""
    while len(frames) < 8:
        path = chance.choice([name for name in files if name.endswith(".py")])
        try:
            tree = ast.parse(files[path])
        except SyntaxError:
            continue
        if functions := [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
            function = chance.choice(functions)
            line = function.body[-1].lineno
            code = files[path].split("\n")[line - 1].strip()
            frames.append(
                f'  File "/env/site-packages/{path}", line {line + 3}, in {function.name}\n    {code}'
            )
    config = files[f"configs/model_{chance.randrange(CONFIGS - 1)}.yaml"].replace("option_3: ", "option_3: 9")
    log = "\n".join(["Traceback (most recent call last):", *frames, chance.choice(ERRORS)])
    return (
        f"Training crashes.\n```\n{log}\n```\n```yaml\n{config}```\nbigtrain==1.20.0\ntransformers==4.31.0",
        path,
    )


def main() -> None:
    files = make_files()
    reports = [make_report(files) for _ in range(REPORTS)]
    with FakeGitHub() as fake, tempfile.TemporaryDirectory() as home:
        repository, history = fake.add_repository("example/bigtrain"), fake.api.commits.history
        for n in range(PULLS):
            text = files[f"docs/page_{n}.md"][:1500]
            history.close_pull(repository, f"Fix case {n}", text, {"VERSION": f"1.{n // 6}.0".encode()})
            if n % (PULLS // RELEASES) == 0:
                history.release(
                    repository, f"v1.{n // 6}.0", "\n".join(f"- Fix {line}" for line in text.split("\n"))
                )
        commit = history.commit(
            repository, "Add the rest", {path: text.encode() for path, text in files.items()}
        )
        # The fake GitHub would hash every file for each request, and that time is not the bot's.
        history.head = lambda _repository: commit
        settings = read_settings(fake.settings() | {"TRAINMEDIC_HOME": home})
        engine, named = (
            prepare_database(settings),
            Repository(id=repository.id, full_name=repository.full_name),
        )
        answer("", reports[0][0])
        with Account(settings.github).connect(named.full_name) as github:
            started, memory = time.perf_counter(), psutil.Process().memory_info().rss
            project = read_project(settings, engine, github, named).project
            indexing, requests = time.perf_counter() - started, len(fake.requests)
            assert project
            gc.collect()
            grown, added, mapped = psutil.Process().memory_info().rss - memory, [], 0
            for body, path in reports:
                times = [time.perf_counter()]
                answer("Crash", body)
                times.append(time.perf_counter())
                known = RepositoryKnowledge(
                    read_project=lambda _, at=named: read_project(settings, engine, github, at).project
                )
                found = answer("Crash", body, known=known)
                added.append(1000 * (time.perf_counter() - 2 * times[1] + times[0]))
                mapped += (found.to_json()["project"]["frame"] or {}).get("path") == path
    p95 = statistics.quantiles(added, n=20)[-1]
    print(f"{len(project.snapshot.files)} files of {sum(map(len, files.values())) / 1e6:.0f} MB")
    print(f"indexed in {indexing:.1f} s with {requests} requests; memory grew by {grown / 1e6:.0f} MB")
    print(f"ms added: median {statistics.median(added):.0f}, p95 {p95:.0f}, most {max(added):.0f}")
    print(f"the innermost frame was mapped in {mapped} of {REPORTS}")
    sys.exit(indexing > 30 or p95 > 100)


if __name__ == "__main__":
    main()
