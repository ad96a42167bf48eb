"""One thing that a maintainer has said of an issue's error."""

from dataclasses import dataclass
from typing import Literal

from knowledge.same_error import Failure, Fingerprint

# "verified" is a fix that a run has proved, which a maintainer had asked for.
Verb = Literal["answer", "verified", "wrong", "silence"]


@dataclass(frozen=True)
class Ruling:
    """An issue has at most one of each verb. It holds none of the report's text."""

    # OWNER/REPO in lower case.
    repository: str
    number: int
    verb: Verb
    # None where the report shows too little, so that the ruling is for its own issue alone.
    error: Fingerprint | None
    # As in 2021-07-08T07:14:53Z.
    given_at: str
    # The comment with the command. None from the command line or the pages.
    command_id: int | None = None
    # An answer's Markdown, and the address of the comment or the issue where it was given.
    text: str = ""
    url: str = ""
    # The comment that the text is from, which may be on another issue, and a digest of it as it then was.
    comment_id: int | None = None
    comment_in: int | None = None
    digest: str = ""
    # That comment's author has no write access, so its later edits do not count.
    is_adopted: bool = False
    # For "wrong": the ids of the statements, and the kind that the reply named.
    held: tuple[str, ...] = ()
    kind: str | None = None

    @property
    def id(self) -> str:
        """An answer's is that of its statement."""
        return f"{self.verb}/{self.number}"

    @property
    def order(self) -> tuple[str, int]:
        return self.given_at, self.command_id or 0

    @property
    def is_a_fix(self) -> bool:
        return self.verb in ("answer", "verified")

    @property
    def summary(self) -> str:
        return self.text or ", ".join(self.held)

    def covers(self, failure: Failure | None, number: int | None) -> bool:
        return number == self.number or bool(
            failure and self.error and self.error.matches(failure.fingerprint)
        )
