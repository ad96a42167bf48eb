"""A crash report, once read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from classifier.logs.frames import project_frame
from classifier.logs.types import MAX_QUOTE, Exit, Frame, LoggedError, Phase
from classifier.reporter import Reporter
from classifier.setup.types import Setup

_LEAD = 200


@dataclass(frozen=True)
class Addition:
    """More text from the reporter: a later comment, an attached file or a screenshot."""

    name: str
    text: str
    from_picture: bool = False
    # Files are read together, as the logs of several ranks or runs.
    is_file: bool = field(default=False, compare=False)
    # Once `text` is unwrapped and cut down: each line's number, and the credentials that the whole showed.
    numbers: Sequence[int] = field(default=(), compare=False)
    credentials: tuple[str, ...] = field(default=(), compare=False)
    # The values of those whose names may be gone from `text`.
    secrets: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Report:
    """What a report says. Every text in it is cleaned, and credentials are masked."""

    title: str = ""
    # The body and the additions. Of a long log, only its ends, its errors and its settings.
    text: str = ""
    # The reporter's own sentences, without template, logs, code and settings.
    prose: str = ""
    # What the title and those sentences show.
    reporter: Reporter = field(default_factory=Reporter, compare=False, repr=False)
    # What programs printed, apart from tracebacks and harmless warnings.
    output: str = ""
    # The root cause first.
    errors: tuple[LoggedError, ...] = ()
    # The innermost frame of the root cause that lies outside installed libraries.
    project_frame: Frame | None = None
    exit: Exit | None = None
    phase: Phase | None = None
    # The last training step that the log shows before the failure.
    step: int | None = None
    setup: Setup = field(default_factory=Setup)
    # What was masked, such as "GitHub token".
    credentials: tuple[str, ...] = ()
    has_picture: bool = False
    # The names of the additions that were read from pictures.
    pictures: frozenset[str] = frozenset()
    # The body, each addition and the title: its name, its text and the number of each of its lines.
    origins: tuple[tuple[str, str, Sequence[int]], ...] = field(default=(), repr=False)

    @property
    def root_from_picture(self) -> bool:
        return bool(self.root and self.root.source in self.pictures)

    @cached_property
    def whole(self) -> str:
        """The title and the text."""
        return f"{self.title}\n{self.text}"

    @cached_property
    def lower(self) -> str:
        return self.whole.lower()

    @property
    def root(self) -> LoggedError | None:
        """The error that the others follow from."""
        return self.errors[0] if self.errors else None

    @property
    def shows_error(self) -> bool:
        """Whether the root cause is a program's own message, and not a mere mention of trouble."""
        root = self.root
        return bool(root and root.score > 0 and root.sign != "failure")

    def rooted_at(self, error: LoggedError) -> "Report":
        """The same report, with another of its errors taken for the root cause."""
        if error is self.root:
            return self
        errors = (error, *(other for other in self.errors if other is not error))
        return replace(self, errors=errors, project_frame=project_frame(error.frames) or self.project_frame)

    def error_at(self, matched: str) -> LoggedError | None:
        """The error that holds the text `matched`: a known one, or else the line that it is on."""
        if known := next((error for error in self.errors if matched in error.text), None):
            return known
        for source, text, numbers in self.origins:
            if (found := text.find(matched)) >= 0:
                start = max(text.rfind("\n", 0, found) + 1, found - _LEAD)
                quote = text[start : start + MAX_QUOTE].partition("\n")[0].strip("` ")
                number = numbers[text.count("\n", 0, found)] if source != "title" else 0
                in_prose = source == "title" or quote[:40] in self.prose
                return LoggedError(
                    quote, number, quote, source=source, sign="known-message", in_prose=in_prose
                )
        return None
