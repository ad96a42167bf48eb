"""One thing that a reply can say."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

# "answer" is what a maintainer has taught, "repository" is a repository's own causes, and "report" is what
# the report itself lacks or gives away.
Source = Literal["answer", "cause", "repository", "check", "release", "project", "thread", "report"]
Role = Literal["cause", "step", "link", "request"]

# The topic of a request for the error itself, without which little can be said.
THE_ERROR = "the-error"
# Settled by a step that knows that the version which the project asks for fails too.
THE_PIN = "the-pin"
# Settled by a step that says what to write in place of a name that is gone.
THE_EDIT = "the-edit"


@dataclass(frozen=True)
class Statement:
    """Its texts are Markdown, in which whatever came from the report stands in code spans."""

    # The same for every report, such as "cause/shared-memory-full/enlarge".
    id: str
    source: Source
    role: Role
    # Of several statements on one topic, a reply shows the best.
    topic: str
    text: str
    # The heading of a cause, a release's step or a past thread, and what a request asks for.
    title: str = ""
    # How it came to be proposed, for the scorer.
    evidence: Mapping[str, float] = field(default_factory=dict)
    # The explanation that it belongs to. A reply follows only one.
    cause: str | None = None
    # Further topics that it answers.
    settles: frozenset[str] = frozenset()
    # What in the report rules it out.
    ruled_out: str | None = None
    # It needs no score, since the repository wrote it or it must be said.
    is_trusted: bool = False
    # Once scored: that it helps this report, and that it misleads.
    chance: float = 0.0
    risk: float = 0.0

    @property
    def wording(self) -> str:
        """All that it says."""
        return f"{self.title}. {self.text}".rstrip() if self.role == "cause" else self.text

    @property
    def is_warning(self) -> bool:
        """Of a leaked credential, which is given whatever else is held back."""
        return self.id == "check/credential"

    def is_among(self, names: Iterable[str]) -> bool:
        """Each name is a source, an id, or the beginning of ids, such as "cause/shared-memory-full"."""
        return any(f"{self.id}/".startswith(f"{n}/") if "/" in n else n == self.source for n in names)

    def to_json(self) -> dict[str, Any]:
        fields = {"id": self.id, "source": self.source, "role": self.role}
        return fields | {"text": self.wording, "chance": round(self.chance, 3)}
