"""The TRAINMEDIC_* variables: the forms that each takes, and its default."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from bot.errors import InputError
from classifier.decoding import UnreadableError, decode

_OWNER_OR_REPOSITORY = re.compile(r"[\w.-]+(/[\w.-]+)?", re.ASCII)
_DATABASE_URL = re.compile(r"sqlite:///(?!:memory:).+|postgres(ql)?(\+psycopg)?://.+")

_Seconds = Annotated[float, Field(gt=0, lt=10_000)]
_SecondsOrOff = Annotated[float, Field(ge=0, lt=10_000)]


def read_repos(text: str, source: str = "TRAINMEDIC_REPOS") -> frozenset[str]:
    names = {name.strip().lower() for name in text.split(",")} - {""}
    for name in sorted(names):
        if not _OWNER_OR_REPOSITORY.fullmatch(name):
            raise InputError(f"{source} holds {name!r}: write OWNER or OWNER/REPO, comma-separated")
    return frozenset(names)


class _MappingSource(EnvSettingsSource):
    """Reads a mapping in place of the process's environment."""

    def __init__(self, model: type[BaseSettings], variables: Mapping[str, str]) -> None:
        super().__init__(model)
        self.env_vars = {name: value.strip() for name, value in variables.items() if value.strip()}


class Variables(BaseSettings):
    """`Settings` says what they mean. No message about a mistake quotes a value that may be a secret."""

    model_config = SettingsConfigDict(
        alias_generator=lambda field: f"TRAINMEDIC_{field.upper()}",
        case_sensitive=True,
        validate_default=False,
    )

    database_url: str | None = None
    webhook_secret: str | None = None
    api_token: str | None = None
    github_url: str = "https://api.github.com"
    github_timeout: _Seconds = 15
    github_token: str | None = None
    github_app_id: str | None = None
    github_app_key: str | None = None
    repos: Annotated[frozenset[str], NoDecode, BeforeValidator(read_repos)] = frozenset()
    preview: bool = False
    retrain: bool = True
    update_releases: bool = False
    settle_seconds: _Seconds = 10
    lease_seconds: _Seconds = 60
    pace_seconds: _SecondsOrOff = 1
    hourly_caps: bool = True
    poll_seconds: _SecondsOrOff = 0
    retention_days: Annotated[int, Field(ge=1, lt=100_000)] = 30
    log_format: Annotated[Literal["json", "text"] | None, BeforeValidator(str.lower)] = None
    public_pages: bool = False
    sign_in_url: Annotated[str | None, Field(pattern=r"^https?://")] = None

    @classmethod
    def read(cls, *mappings: Mapping[str, str]) -> Self:
        """Each variable comes from the first mapping in which it is not empty."""
        try:
            return cls.model_validate({"mappings": mappings})
        except ValidationError as error:
            first = error.errors()[0]
            said = (
                "must be 1 or 0" if first["type"] == "bool_parsing" else first["msg"].removeprefix("Input ")
            )
            raise InputError(f"{first['loc'][0]} {said}") from None

    @classmethod
    def settings_customise_sources(cls, settings_cls: type[BaseSettings], *_: Any, **usual: Any) -> Any:
        return tuple(_MappingSource(cls, mapping) for mapping in usual["init_settings"]()["mappings"])

    @field_validator("database_url")
    @classmethod
    def _supported_database(cls, url: str) -> str:
        if not _DATABASE_URL.fullmatch(url):
            raise InputError("TRAINMEDIC_DATABASE_URL must be sqlite:///FILE or postgresql://USER@HOST/NAME")
        return re.sub(r"^postgres://", "postgresql://", url)

    @field_validator("github_url")
    @classmethod
    def _api_url(cls, text: str) -> str:
        """Take the address of the API, or of the site that it belongs to."""
        try:
            url = urlsplit(text.rstrip("/"))
            usable = url.scheme in ("http", "https") and url.hostname and url.port != 0 and not url.username
        except ValueError:
            usable = False
        if not usable:
            raise InputError("TRAINMEDIC_GITHUB_URL must be an address such as https://github.example.com")
        host = url.netloc.lower()
        if url.path or url.scheme == "http" or host.startswith("api."):
            return f"{url.scheme}://{host}{url.path}"
        if host == "github.com" or host.endswith(".ghe.com"):
            return f"https://api.{host}"
        return f"https://{host}/api/v3"

    @field_validator("github_app_key")
    @classmethod
    def _key_itself(cls, key: str) -> str:
        if "-----BEGIN" in key:
            # Environment files hold the key on one line, with \n for its line ends.
            return key.replace("\\n", "\n")
        try:
            return decode(Path(key).expanduser().read_bytes())
        except (OSError, UnreadableError) as error:
            cause = getattr(error, "strerror", error)
            raise InputError(
                f"TRAINMEDIC_GITHUB_APP_KEY is neither a PEM key nor a readable file ({cause})"
            ) from None

    @model_validator(mode="after")
    def _one_identity(self) -> Self:
        if (self.github_app_id is None) != (self.github_app_key is None):
            raise InputError("an App needs both TRAINMEDIC_GITHUB_APP_ID and TRAINMEDIC_GITHUB_APP_KEY")
        if self.github_token and self.github_app_id:
            raise InputError(
                "both TRAINMEDIC_GITHUB_TOKEN and an App's id and key are set: unset one of them"
            )
        if self.github_token and not re.fullmatch(r"[!-~]+", self.github_token):
            raise InputError("TRAINMEDIC_GITHUB_TOKEN holds spaces or other stray characters: copy it again")
        return self
