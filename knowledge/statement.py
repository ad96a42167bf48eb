"""One thing that a reply can say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

# "repository" is a repository's own causes, and "report" is what the report itself lacks or gives away.
Source = Literal["cause", "repository", "check", "project", "thread", "report"]
Role = Literal["cause", "step", "link", "request"]

# The topic of a request for the error itself, without which little can be said.
THE_ERROR = "the-error"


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
    # The heading of a cause or of a past thread, and what a request asks for.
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

    def to_json(self) -> dict[str, Any]:
        fields = {"id": self.id, "source": self.source, "role": self.role}
        return fields | {"text": self.wording, "chance": round(self.chance, 3)}
