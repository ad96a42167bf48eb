"""A repository's own settings: `.github/trainmedic.toml` on its default branch. None is needed."""

import difflib
import tomllib
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from bot.errors import InputError
from bot.repository_name import check_repository_name
from bot.repro.profile import ReproSettings
from classifier.diagnosis import REPLY_THRESHOLD
from classifier.kinds import KINDS, NONE

if TYPE_CHECKING:
    from bot.github.client import GitHub

PATH = ".github/trainmedic.toml"
MOST_BYTES = 64 * 1024


class ConfigError(InputError):
    """The file cannot be used. The message names the line or the key, and may quote the file."""


def check_kind(kind: str) -> str:
    if kind not in (*KINDS, NONE):
        closest = difflib.get_close_matches(kind, [*KINDS, NONE], n=1, cutoff=0)[0]
        raise ValueError(f"{kind[:40]!r} is not a kind of failure; the closest is {closest!r}")
    return kind


class RepositoryConfig(BaseModel, frozen=True, extra="forbid"):
    mode: Literal["live", "preview"] = Field(
        default="live", description="In preview, replies are recorded and not posted"
    )
    threshold: float = Field(
        default=REPLY_THRESHOLD,
        ge=0,
        le=1,
        description="The confidence below which it asks, and does not advise",
    )
    kind_labels: bool = Field(default=False, description="Label an answered issue crash:KIND")
    ignore_labels: tuple[str, ...] = Field(default=(), description="Issues with these labels get no reply")
    ignore_authors: tuple[str, ...] = Field(default=(), description="These logins get no reply")
    silence_label: str = Field(default="medic:mute", description="The label that mutes the bot on an issue")
    footer: str = Field(default="", max_length=500, description="Markdown that ends each reply")
    replies_per_hour: int = Field(default=30, ge=1, description="The most comments an hour in the repository")
    replies_per_author_per_hour: int = Field(default=5, ge=1, description="The same, for one person")
    ours_label: str | None = Field(
        default=None, description="The label for a likely bug of the project's own"
    )
    known_good: dict[str, str] = Field(
        default={}, description='Versions that are known to work, such as torch = ">=2.4,<2.9"'
    )
    also_search: tuple[Annotated[str, AfterValidator(check_repository_name)], ...] = Field(
        default=(), max_length=10, description="Public trackers to search as well, each as OWNER/REPO"
    )
    label_kinds: dict[str, Annotated[str, AfterValidator(check_kind)]] = Field(
        default={}, description="The kind of failure that an issue label stands for"
    )
    repro: ReproSettings = Field(default=ReproSettings(), description="What `/medic repro` may run")


def parse_config(data: bytes) -> RepositoryConfig:
    if len(data) > MOST_BYTES:
        raise ConfigError(f"{PATH} is larger than {MOST_BYTES // 1024} KiB")
    try:
        text = data.decode("utf-8-sig")
        return RepositoryConfig.model_validate(tomllib.loads(text))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ConfigError(f"{PATH} is not UTF-8 text (at line {line})") from None
    except ValidationError as error:
        raise ConfigError(f"{PATH}: {_first_mistake(error)}") from None
    except ValueError as error:
        said = str(error).replace("at end of document", f"at its end, line {len(text.splitlines())}")
        raise ConfigError(f"{PATH} is not valid TOML: {said}") from None
    except RecursionError:
        raise ConfigError(f"{PATH} is nested too deeply") from None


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


def _first_mistake(error: ValidationError) -> str:
    first = error.errors()[0]
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:60]}" for part in first["loc"])
    key = key.removeprefix(".")
    if first["type"] == "extra_forbidden":
        known = list(RepositoryConfig.model_fields) if len(first["loc"]) == 1 else []
        close = difflib.get_close_matches(key, known, n=1)
        return f"{key} is not a known key" + (f"; did you mean {close[0]}?" if close else "")
    # In TOML's words, not Python's.
    said = first["msg"].removeprefix("Value error, ").replace("Tuple", "The array")
    said = said.replace("valid tuple", "valid array").replace("valid dictionary", "table")
    return f"{key}: {said}" if key else said
