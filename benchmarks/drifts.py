"""Drifts drawn at random from the release index and really run, and errors that only look like drifts.

    python benchmarks/drifts.py [--seed 1] [LIBRARY ...]

Needs PyPI, uv and Python 3.8 to 3.13 on PATH, and torch in this environment; no other torch is fetched. A
script for each draw is run in the releases on both sides of its boundary, and its traceback is the report,
half of the time with the version. A claim is right if the release that its command admits at the boundary
gets past the error and, where it says "removed in" or "since", the next release gives it. Environments and
outcomes are kept, so a second run with the same seed only asks the bot again.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
from drifting.claims import ask, judge
from drifting.draws import Draw, draw_drifts
from drifting.environments import ON_TORCH, Environment, Outcome
from drifting.look_alikes import LookAlike, LookAlikes
from drifting.things import Things, lot
from platformdirs import user_cache_path

from knowledge.releases.index import SHIPPED, ReleaseIndex
from knowledge.releases.library import LibraryFile

# Each with the package that it brings. None needs torchvision, TensorFlow or a compiler.
LIBRARIES = {
    **{name: name.replace("-", "_") for name in ON_TORCH},
    **{name: name for name in ("datasets", "gymnasium", "matplotlib", "numpy", "pandas", "scipy", "seaborn")},
    "huggingface-hub": "huggingface_hub",
    "imbalanced-learn": "imblearn",
    "pillow": "PIL",
    "scikit-learn": "sklearn",
}
LOOK_ALIKES_EACH = 5
# How many releases on to look for the error, when the adjacent one does not give it.
FURTHER = 4
LEAST_DRIFTS, LEAST_RIGHT, LEAST_LOOK_ALIKES = 100, 0.98, 50

# The script could not build the class, or that is a TypedDict. No release has the attribute then.
_NO_INSTANCE = re.compile("type object|'dict' object")


@dataclass(frozen=True)
class Result:
    verdict: str
    # The sort and the change of a drift, or the kind of a look-alike.
    group: str
    about: str
    reasons: tuple[str, ...] = ()


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(sorted(LIBRARIES)), metavar="[LIBRARY]...")
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--boundaries", default=3, show_default=True, help="Of each library; one fewer if it is on torch."
)
@click.option(
    "--folder",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=user_cache_path("trainmedic") / "drifts",
    help="Keep the environments here.",
)
@click.option("--verbose", is_flag=True, help="Print also what was right, and what was discarded.")
def main(names: tuple[str, ...], seed: int, boundaries: int, folder: Path, verbose: bool) -> None:
    index, results = ReleaseIndex(SHIPPED), []
    for name in names or sorted(LIBRARIES):
        if not (library := index.file(name)):
            print(f"{name}: not in the index")
            continue
        own = list(_measure(library, folder, boundaries - (name in ON_TORCH), f"{seed} {name}"))
        print(f"{name}: {_counts(own)}", flush=True)
        for result in own:
            if verbose or not result.verdict.startswith(("right", "discarded", "look-alike left")):
                print(f"  {result.verdict.upper()}: {result.about}", *result.reasons, sep="\n      ")
        results += own
    sys.exit(not _conclude(results))


def _measure(library: LibraryFile, folder: Path, boundaries: int, seed: str) -> Iterator[Result]:
    package = LIBRARIES[library.name]
    things = list(Things(library, package))
    environments = [Environment(folder, library.name, package, release) for release in library.releases]
    draws = draw_drifts(things, [bool(one.python) for one in environments], boundaries, seed)
    for place in sorted({place for draw in draws for place in (draw.works, draw.fails)}):
        environments[place].run([draw.script for draw in draws if place in (draw.works, draw.fails)])
    passing = [draw for draw in draws if draw.gets_past(environments[draw.fails].run([draw.script])[0])]
    for further in {_further(draw, environments) for draw in passing}:
        further.run([draw.script for draw in passing if _further(draw, environments) is further])
    for turn, draw in enumerate(draws):
        failing = _further(draw, environments) if draw in passing else environments[draw.fails]
        yield _try_drift(draw, failing, environments, is_stated=(turn + lot(seed)) % 2 == 0)
    if working := [draw.works for draw in draws if not environments[draw.works].run([draw.script])[0].error]:
        environment = environments[working[0]]
        alikes = LookAlikes(things, package, working[0], seed).draw(LOOK_ALIKES_EACH)
        for turn, outcome in enumerate(environment.run([one.script for one in alikes])):
            yield _try_look_alike(alikes[turn], outcome, environment, is_stated=(turn + lot(seed)) % 2 == 0)


def _further(draw: Draw, environments: Sequence[Environment]) -> Environment:
    places = [draw.fails + step * (draw.fails - draw.works) for step in range(FURTHER + 1)]
    return [environments[i] for i in places if 0 <= i < len(environments) and environments[i].python][-1]


def _try_drift(
    draw: Draw, failing: Environment, environments: Sequence[Environment], is_stated: bool
) -> Result:
    group = f"{draw.thing.sort} {draw.change}"
    later = environments[max(draw.works, draw.fails)].release.version
    about = f"{draw.thing}, {group} in {later}; run in {failing}{', stated' if is_stated else ''}"
    [outcome], [other] = failing.run([draw.script]), environments[draw.works].run([draw.script])
    if not draw.is_its_error(outcome):
        why = (
            "no side fails" if draw.gets_past(outcome) else "another error" if outcome.line else "environment"
        )
        return Result(f"discarded ({why})", group, about, (outcome.summary,))
    if not draw.thing.is_method and draw.is_its_error(other) and _NO_INSTANCE.search(other.error):
        return Result("discarded (needs an instance)", group, about, (outcome.summary,))
    said = ask(outcome, failing, is_stated)
    if not said.claim:
        reasons = [outcome.summary, f"{environments[draw.works]} gives: {other.summary}", said.otherwise]
        if not is_stated:
            reasons.append(f"with the version: {ask(outcome, failing, True).claim or 'no claim either'}")
        return Result("no claim", group, about, tuple(filter(None, reasons)))
    verdict, reason = judge(said.claim, draw, environments)
    return Result(verdict, group, about, (outcome.summary, said.claim, *filter(None, [reason])))


def _try_look_alike(alike: LookAlike, outcome: Outcome, environment: Environment, is_stated: bool) -> Result:
    about = f"{alike.kind}; run in {environment}{', stated' if is_stated else ''}"
    if not alike.is_its_error(outcome):
        return Result("discarded look-alike", alike.kind, about, (outcome.summary,))
    said = ask(outcome, environment, is_stated, alike.script.text if alike.is_pasted else "")
    verdict = "look-alike with a claim" if said.claim else "look-alike left alone"
    return Result(
        verdict, alike.kind, about, (outcome.summary, *filter(None, [said.claim or said.otherwise]))
    )


def _counts(results: Sequence[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    return ", ".join(f"{count} {verdict}" for verdict, count in counts.most_common())


def _conclude(results: Sequence[Result]) -> bool:
    print()
    for group in sorted({result.group for result in results}):
        print(f"{group}: {_counts([result for result in results if result.group == group])}")
    counts = Counter(result.verdict for result in results)
    right, judged = counts["right"], counts["right"] + counts["wrong"]
    claims, misled = judged + counts["not judged"], counts["look-alike with a claim"]
    alikes = misled + counts["look-alike left alone"]
    discarded = [result for result in results if result.verdict.startswith("discarded (")]
    draws = len(discarded) + counts["no claim"] + claims
    print(f"\n{draws} draws, of which {_counts(discarded) or '0 discarded'}")
    print(f"{counts['no claim']} errors with no claim, and {claims} claims")
    print(f"{right} of the {judged} claims that could be run are right ({right / max(judged, 1):.1%})")
    print(f"{misled} of {alikes} look-alikes get a claim")
    is_enough = judged >= LEAST_DRIFTS and alikes >= LEAST_LOOK_ALIKES
    if not is_enough:
        print(f"Too few: it takes {LEAST_DRIFTS} claims and {LEAST_LOOK_ALIKES} look-alikes.")
    return is_enough and right >= LEAST_RIGHT * judged and not misled


if __name__ == "__main__":
    main()
