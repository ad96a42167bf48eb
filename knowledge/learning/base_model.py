"""Building the base model from the list of labelled issues that ships beside it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import yaml

from classifier.kinds import LABELS
from classifier.labelled import Labelled
from classifier.model import Model
from classifier.training.fitting import fit
from knowledge.advice import Sources, advise
from knowledge.causes.base import Knowledge
from knowledge.causes.catalogue import Catalogue
from knowledge.checks import find_conflicts
from knowledge.learning.evaluation import figures, predict

_EXAMPLE_WEIGHT = 0.5
_LINE = re.compile(r"|\?|\d+:[0-9a-f]{8}")


@dataclass(frozen=True)
class Listed:
    """A row of labels.csv. To hold no text, it names the root-cause phrase by length and checksum."""

    url: str
    kind: str
    also: tuple[str, ...]
    # "LENGTH:CRC32", "" when the report shows no error, or "?" when the line was not labelled.
    line: str

    def with_text(self, title: str, body: str) -> Labelled:
        repo = "/".join(self.url.split("/")[3:5]).lower()
        return Labelled(title, body, self.kind, self.also, self._phrase(f"{title}\n{body}"), repo)

    def _phrase(self, text: str) -> str | None:
        if self.line in ("", "?"):
            return None if self.line else ""
        length, checksum = self.line.split(":")
        size, wanted = int(length), int(checksum, 16)
        windows = (text[start : start + size] for start in range(len(text) - size + 1))
        return next((window for window in windows if crc32(window.encode(errors="replace")) == wanted), None)


def listed_issues(text: str | None = None) -> list[Listed]:
    """The rows of `text`, or of the shipped list."""
    text = text or (resources.files("classifier") / "base_model" / "labels.csv").read_text(encoding="utf-8")
    listed = []
    for number, row in enumerate(list(csv.reader(io.StringIO(text)))[1:], 2):
        if len(row) != 4 or not {row[1], *row[2].split()} <= set(LABELS) or not _LINE.fullmatch(row[3]):
            raise ValueError(f"line {number}: expected url,kind,also,line, as the model card describes")
        listed.append(Listed(row[0], row[1], tuple(row[2].split()), row[3]))
    return listed


def written_examples(catalogue: Catalogue) -> Iterator[Labelled]:
    """Examples written for this project. They teach libraries that are newer than the labelled issues."""
    for cause in catalogue.causes.values():
        for text in cause.examples.match if cause.examples else ():
            yield Labelled("", text, cause.kind, repo=f"cause {cause.id}")
    for folder in ("errors", "reports"):
        for path in sorted(
            (resources.files("knowledge") / "examples" / folder).iterdir(), key=lambda p: p.name
        ):
            for number, text in enumerate(yaml.safe_load(path.read_text(encoding="utf-8"))):
                title, _, body = text.partition("\n") if folder == "reports" else ("", "", text)
                yield Labelled(
                    title, body, path.name.removesuffix(".yaml"), repo=f"{folder} {path.name} {number}"
                )


def build(examples: Sequence[Labelled], folder: Path) -> dict[str, Any]:
    """Writes the model's arrays to `folder`, and returns its figures on trackers left out of training."""
    catalogue = Catalogue()
    written = [(example, _EXAMPLE_WEIGHT) for example in written_examples(catalogue)]
    fitted = fit(examples, written, lambda r: catalogue.rules.all_hits(r, {f.id for f in find_conflicts(r)}))
    folder.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(folder / "kinds.npz", **fitted.model.to_arrays())
    np.savez_compressed(folder / "lines.npz", buckets=fitted.ranker.buckets, weights=fitted.ranker.weights)
    blend = fitted.model.blend
    cases = ((case, Knowledge(catalogue, Model(case.tfidf, blend))) for case in fitted.held_out)
    return figures(
        [predict(case.answer, advise(case.report, Sources(known)), known) for case, known in cases]
    )
