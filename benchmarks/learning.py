"""Do 50 corrections improve the answers to a tracker's later reports?

    python benchmarks/learning.py LABELLED.jsonl.gz THREADS.jsonl.gz [OWNER/REPO ...]

LABELLED holds threads with a `kind`, which serve as the corrections and as the truth. THREADS holds the
trackers' other threads. The shipped model has seen the labels, so each tracker gets a base that is fitted
without it, which takes about a minute. Training sees nothing that is newer than the last correction.

Corrections are picked in two ways: the oldest labelled reports, and the oldest that the base model got wrong
or was unsure of, which is closer to what maintainers correct. Fewer than 50 of those may exist.
"""

import gzip
import json
import sys
from collections import Counter
from dataclasses import replace
from math import log

from pydantic import TypeAdapter
from scipy.stats import binomtest

from classifier.labelled import Labelled
from classifier.reading import assemble, read_sources
from classifier.training.fitting import fit
from knowledge.archive.stored import to_stored
from knowledge.causes.base import Knowledge
from knowledge.causes.catalogue import Catalogue
from knowledge.checks import find_conflicts
from knowledge.learning.lessons import Teacher
from knowledge.learning.training import MOST_THREADS
from knowledge.learning.validation import fit_adaptation, validate
from knowledge.threads import Thread

CORRECTIONS = 50
FEWEST_LABELLED = 100
# The newest part of a tracker is never corrected, so that something is left to judge on.
CORRECTABLE = 0.7
COLUMNS = ("right kind", "right replies", "wrong replies", "log loss")


def read(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def teacher_without(repo, labelled):
    catalogue = Catalogue()
    others = [
        Labelled(row["title"], row["body"], row["kind"], tuple(row["also"]), row["line"], row["repo"])
        for row in labelled
        if row["repo"] != repo
    ]
    base = fit(others, [], lambda r: catalogue.rules.all_hits(r, {f.id for f in find_conflicts(r)}))

    def read_report(title, body, additions):
        return assemble(read_sources(title, body, additions), base.ranker, additions)

    return Teacher(Knowledge(catalogue, base.model), {}, {}, read_report)


def marks(diagnosis, kinds):
    right, replies = diagnosis.kind in kinds, diagnosis.is_sure
    loss = -log(sum(diagnosis.chances[kind] for kind in set(kinds)))
    return right, right and replies, replies and not right, loss


def measure(lessons, truth, corrected):
    """Whether the gate passed, and for each later report the marks of the base and of the model that runs."""
    last = max(corrected)
    known = [
        replace(each, source="correction", kinds=frozenset(truth[each.number][:1]))
        if each.number in corrected
        else each
        for each in lessons
        if each.number <= last
    ]
    rest = [each.number for each in known if each.source != "correction"][:-MOST_THREADS]
    known = [each for each in known if each.source == "correction" or not rest or each.number > rest[-1]]
    validation, model = validate(known, None), fit_adaptation(known)
    later = [each for each in lessons if each.number > last and each.number in truth]
    pairs = [
        (
            marks(each.diagnosis, truth[each.number]),
            marks(model.adjust_counted(each.counts, each.diagnosis), truth[each.number]),
        )
        for each in later
    ]
    return bool(validation and not validation.objection), pairs


def show(name, pairs):
    cells = [
        f"{title} {sum(old[i] for old, _ in pairs):.0f} > {sum(new[i] for _, new in pairs):.0f}"
        for i, title in enumerate(COLUMNS)
    ]
    print(f"{name}: {len(pairs)} later reports; {', '.join(cells)}")
    # As the gate counts: a right kind gains a point, and a wrong reply loses one.
    points = sign_test([(new[0] - new[2]) - (old[0] - old[2]) for old, new in pairs])
    replies = sign_test([new[1] - old[1] for old, new in pairs])
    print(f"    points: {points}; right replies: {replies}", flush=True)


def sign_test(changes):
    better, worse = sum(change > 0 for change in changes), sum(change < 0 for change in changes)
    chance = binomtest(better, better + worse).pvalue if better + worse else 1
    return f"{better} gained, {worse} lost, p = {chance:.3f}"


def main(labelled_path, threads_path, *repos):
    labelled, threads, adapter = read(labelled_path), read(threads_path), TypeAdapter(Thread)
    sizes = Counter(row["repo"] for row in labelled)
    totals = {}
    for repo in repos or [name for name, size in sizes.most_common() if size >= FEWEST_LABELLED]:
        teacher = teacher_without(repo, labelled)
        rows = {row["number"]: row for row in threads + labelled if row["repo"] == repo}
        truth = {row["number"]: [row["kind"], *row["also"]] for row in labelled if row["repo"] == repo}
        lessons = [teacher.lesson(to_stored(adapter.validate_python(rows[n]))) for n in sorted(rows)]
        early = [each for each in lessons if each.number in truth][: int(CORRECTABLE * len(truth))]
        missed = [
            each
            for each in early
            if each.diagnosis.kind not in truth[each.number]
            or (each.diagnosis.action != "reply" and each.diagnosis.kind != "none")
        ]
        for way, picked in (("oldest", early[:CORRECTIONS]), ("missed", missed[:CORRECTIONS])):
            passed, pairs = measure(lessons, truth, {each.number for each in picked})
            show(f"{repo}, {len(picked)} {way}, {'installed' if passed else 'REFUSED by the gate'}", pairs)
            totals.setdefault(f"all, {way}, without the gate", []).extend(pairs)
            gated = pairs if passed else [(old, old) for old, _ in pairs]
            totals.setdefault(f"all, {way}, with the gate", []).extend(gated)
    for name, pairs in totals.items():
        show(name, pairs)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
