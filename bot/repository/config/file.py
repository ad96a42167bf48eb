"""A repository's own settings: `.github/trainmedic.toml` on its default branch. None is needed."""

import difflib
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BaseModel, Field, StrictBool, ValidationError, WithJsonSchema

from bot.errors import InputError
from bot.github.names import check_repository_name
from bot.repository.config.profile import ReproSettings
from classifier.decoding import decode_unicode
from classifier.kinds import KINDS, NONE, check_kind
from knowledge.scoring.selection import CUTOFF
from knowledge.statement import Source

if TYPE_CHECKING:
    from bot.github.client import GitHub

PATH = ".github/trainmedic.toml"
MOST_BYTES = 64 * 1024

# These go into the JSON Schema too, so they keep to what JavaScript's patterns share with Python's.
_LABEL = r"(?!\s)[^\x00-\x1f]{0,49}[^\s\x00-\x1f]"
_LOGIN = r"[A-Za-z0-9][A-Za-z0-9_-]{0,38}(\[bot\])?"
_PACKAGE = r"[A-Za-z0-9]([A-Za-z0-9._-]{0,98}[A-Za-z0-9])?"
_ADVICE = rf"{'|'.join(get_args(Source))}|(answer|cause|check|release|project|thread|request)(/[\w.-]+)+"
_CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]"
_TRACKER = r"^[A-Za-z0-9_-]{1,100}/(?!\.\.?$)[A-Za-z0-9_.-]{1,100}$"
# Only how a version or a range begins: `packaging` judges the rest.
_VERSIONS = r"^[\s,]*(===|([<>]=?|[=!~]=)?\s*[vV]?[0-9])"


class ConfigError(InputError):
    """The file cannot be used. The message names the line or the key, and may quote the file."""


def _check_login(login: str) -> str:
    if not re.fullmatch(_LOGIN, login):
        raise ValueError(f"{login[:60]!r} is not a login: write octocat or renovate[bot], with no @")
    return login


def _check_label(label: str) -> str:
    if not re.fullmatch(_LABEL, label):
        raise ValueError("a label has 1 to 50 characters on one line, and no space at either end")
    return label


def _check_advice(name: str) -> str:
    if not re.fullmatch(_ADVICE, name):
        sources = ", ".join(get_args(Source))
        raise ValueError(f"{name[:60]!r} is neither a source ({sources}) nor an id such as cause/nan-loss")
    return name


def _check_package(name: str) -> str:
    if not re.fullmatch(_PACKAGE, name):
        raise ValueError("this is not a package's name")
    return name


def _check_versions(text: str) -> str:
    with suppress(InvalidVersion):
        Version(text)
        return text
    with suppress(InvalidSpecifier):
        if SpecifierSet(text):
            return text
    raise ValueError(f'{text[:60]!r} is neither a version such as "2.4.1" nor a range such as ">=2.4,<2.9"')


def _check_footer(footer: str) -> str:
    if "<!--" in footer:
        raise ValueError("it cannot hold an HTML comment, since the bot knows its own replies by one")
    if re.search(_CONTROL, footer):
        raise ValueError("it cannot hold control characters")
    if "```" in footer or "~~~" in footer or "<" in footer:
        from markdown_it import MarkdownIt

        if MarkdownIt().parse(f"{footer}\n\nmore")[-1].type != "paragraph_close":
            raise ValueError("it leaves a block of code open, which would swallow the end of the reply")
    return footer


def _shown_as(**schema: Any) -> WithJsonSchema:
    """As much of a string's check as JSON Schema can say."""
    return WithJsonSchema({"type": "string", **schema})


Label = Annotated[str, AfterValidator(_check_label), _shown_as(pattern=f"^{_LABEL}$")]
Login = Annotated[str, AfterValidator(_check_login), _shown_as(pattern=f"^{_LOGIN}$")]
Advice = Annotated[str, AfterValidator(_check_advice), _shown_as(pattern=f"^({_ADVICE})$")]
Package = Annotated[str, AfterValidator(_check_package), _shown_as(pattern=f"^{_PACKAGE}$")]
Versions = Annotated[
    str, Field(max_length=100), AfterValidator(_check_versions), _shown_as(pattern=_VERSIONS, maxLength=100)
]
Tracker = Annotated[str, AfterValidator(check_repository_name), _shown_as(pattern=_TRACKER)]
_KINDS = (*KINDS, NONE)
Kind = Annotated[str, AfterValidator(lambda kind: check_kind(kind, among=_KINDS)), _shown_as(enum=[*_KINDS])]
Footer = Annotated[
    str,
    Field(max_length=500),
    AfterValidator(_check_footer),
    _shown_as(maxLength=500, **{"not": {"pattern": f"<!--|{_CONTROL}"}}),
]
Cap = Annotated[int, Field(strict=True, ge=1, le=100_000)]


class RepositoryConfig(BaseModel, frozen=True, extra="forbid"):
    """A repository's settings for trainmedic, in .github/trainmedic.toml on its default branch."""

    mode: Literal["live", "preview"] = Field(
        default="live", description="In preview, replies are recorded and not posted"
    )
    post_only: tuple[Advice, ...] | None = Field(
        default=None,
        max_length=200,
        description='Post only these sources and ids, such as "answer", and hold the rest as previews',
    )
    silence: tuple[Advice, ...] = Field(
        default=(),
        max_length=200,
        description='Sources and ids that are never said, such as "cause/nan-loss"',
    )
    cutoff: float = Field(
        default=CUTOFF,
        strict=True,
        allow_inf_nan=False,
        ge=0,
        le=1,
        description="The chance of helping that a statement needs for the bot to comment",
    )
    threshold: float | None = Field(
        default=None,
        strict=True,
        allow_inf_nan=False,
        ge=0,
        le=1,
        description="The confidence in the kind below which no cause gives advice",
    )
    kind_labels: StrictBool = Field(default=False, description="Label a crash report crash:KIND")
    ignore_labels: tuple[Label, ...] = Field(
        default=(), max_length=100, description="Issues with these labels get no reply"
    )
    ignore_authors: tuple[Login, ...] = Field(
        default=(), max_length=500, description="These logins get no reply"
    )
    silence_label: Label = Field(default="medic:mute", description="The label that mutes the bot on an issue")
    footer: Footer = Field(default="", description="Markdown that ends each reply")
    replies_per_hour: Cap = Field(default=30, description="The most comments an hour in the repository")
    replies_per_author_per_hour: Cap = Field(default=5, description="The same, for one person")
    ours_label: Label | None = Field(
        default=None, description="The label for a likely bug of the project's own"
    )
    known_good: dict[Package, Versions] = Field(
        default={},
        max_length=100,
        description='Versions that are known to work, such as torch = ">=2.4,<2.9"',
    )
    also_search: tuple[Tracker, ...] = Field(
        default=(), max_length=10, description="Public trackers to search as well, each as OWNER/REPO"
    )
    label_kinds: dict[str, Kind] = Field(
        default={}, description="The kind of failure that an issue label stands for"
    )
    repro: ReproSettings = Field(default=ReproSettings(), description="What `/medic repro` may run")

    def ignores(self, login: str | None) -> bool:
        return login is not None and login.lower() in map(str.lower, self.ignore_authors)

    def reason_to_ignore(self, labels: Iterable[str], author: str | None) -> str | None:
        """Why an issue with these labels, by this login, gets no reply."""
        present = {label.lower() for label in labels}
        if self.silence_label.lower() in present:
            return f"the issue has the silence label {self.silence_label}"
        if ignored := next((label for label in self.ignore_labels if label.lower() in present), None):
            return f"the issue has the label {ignored}, which is in ignore_labels"
        return "the author is in ignore_authors" if self.ignores(author) else None


def parse_config(data: bytes, name: str = PATH) -> RepositoryConfig:
    if len(data) > MOST_BYTES:
        raise ConfigError(f"{name} is larger than {MOST_BYTES // 1024} KiB")
    try:
        return parse_config_text(decode_unicode(data), name)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ConfigError(f"{name} is not UTF-8 text (at line {line})") from None


def parse_config_text(text: str, name: str = PATH) -> RepositoryConfig:
    try:
        return RepositoryConfig.model_validate(tomllib.loads(text))
    except ValidationError as error:
        raise ConfigError(f"{name}: {_first_mistake(error)}") from None
    except ValueError as error:
        said = str(error).replace("at end of document", f"at its end, line {len(text.splitlines())}")
        raise ConfigError(f"{name} is not valid TOML: {said}") from None
    except RecursionError:
        raise ConfigError(f"{name} is nested too deeply") from None


def read_config(github: "GitHub", repository: str) -> RepositoryConfig:
    """Only a 404 means that there is no file. A passing failure is raised as the GitHubError that it is."""
    from bot.github.errors import Refused

    try:
        return parse_config(github.file(repository, PATH))
    except Refused as error:
        if error.status == 404:
            return RepositoryConfig()
        if error.status == 401:
            raise
        raise ConfigError(f"cannot read {PATH}, which needs read access to Contents: {error}") from None


def checkout_config(folder: Path) -> RepositoryConfig:
    try:
        return parse_config((folder / PATH).read_bytes()) if (folder / PATH).is_file() else RepositoryConfig()
    except OSError as error:
        raise InputError(f"cannot read {folder / PATH}: {error.strerror}") from None


def _first_mistake(error: ValidationError) -> str:
    first = error.errors()[0]
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:60]}" for part in first["loc"])
    key = key.removeprefix(".").removesuffix(".[key]")
    is_stray = first["type"] == "extra_forbidden" or len(first["loc"]) == 2
    if is_stray and first["loc"][-1] in RepositoryConfig.model_fields:
        # In TOML, a key belongs to the table that was opened last.
        return f"{key}: {first['loc'][-1]} belongs at the top of the file, above the first [table]"
    if first["type"] == "extra_forbidden":
        known = list(RepositoryConfig.model_fields) if len(first["loc"]) == 1 else []
        close = difflib.get_close_matches(key, known, n=1)
        return f"{key} is not a known key" + (f"; did you mean {close[0]}?" if close else "")
    # In TOML's words, not Python's.
    said = first["msg"].removeprefix("Value error, ").replace("Tuple", "The array")
    said = said.replace("valid tuple", "valid array").replace("valid dictionary", "table")
    said = said.replace("Dictionary", "The table").replace(" after validation", "")
    if first["type"] == "string_type" and isinstance(first["input"], int | float):
        said += ": put it in quotes"
    return f"{key}: {said}" if key else said
