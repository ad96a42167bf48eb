"""The config that the bot goes by, whatever state a repository's file is in.

A broken or unreadable file leaves the last good one in force. With no good one, what can be read of the
broken one counts, and a file that has never been read means preview. A mistake never makes the bot say more
than the file was meant to allow.
"""

import re
import time
import tomllib
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.github.objects import Repository
from bot.repository.config.file import (
    MOST_BYTES,
    PATH,
    ConfigError,
    RepositoryConfig,
    parse_config,
    parse_config_text,
)
from bot.storage.configs import ConfigState, config_state_named, get_config_state, save_config_state
from classifier.decoding import UnreadableError, decode, decode_unicode

# mode = "preview", also with a quote missing or the key misspelt
_SAYS_PREVIEW = re.compile(r"^\W*?m\w{2,4}\W{1,9}preview\b", re.IGNORECASE)
# The keys that keep the bot quiet, also misspelt: ignore_lables = [. Not a repro parameter: mode = {
_RESTRAINT = re.compile(
    r"""\s*["']?(mode|post[\w-]*|ignore[\w-]*|silence[\w-]*)["']?\s*[=:](?!\s*\{)""", re.IGNORECASE
)


@dataclass(frozen=True)
class CurrentConfig:
    config: RepositoryConfig
    # Why this is not the file as it stands. It may quote the file. Nothing may be run on such a config.
    warning: str | None = None
    was_read: bool = True

    @property
    def preview_reason(self) -> str | None:
        if not self.was_read:
            return f"{PATH} cannot be read, and may ask for a preview"
        return f"{PATH} asks for a preview" if self.config.mode == "preview" else None


def current_config(engine: sa.Engine, github: GitHub, repository: Repository) -> CurrentConfig:
    """Read the file with one request. A passing failure, or a 401, is raised as a GitHubError."""
    known = get_config_state(engine, repository.id)
    state = read_config_state(github, repository, known)
    if state != known:
        save_config_state(engine, replace(state, changed_at=time.time()))
    return _in_force(state)


def remembered_config(engine: sa.Engine, repository_id: int) -> CurrentConfig:
    """What `current_config` last returned, for when GitHub does not answer or need not be asked."""
    state = get_config_state(engine, repository_id)
    return _in_force(state) if state else CurrentConfig(RepositoryConfig())


def config_named(engine: sa.Engine, repository: str) -> RepositoryConfig:
    """The same, where only the name is at hand."""
    state = config_state_named(engine, repository)
    return _in_force(state).config if state else RepositoryConfig()


def read_config_state(github: GitHub, repository: Repository, known: ConfigState | None) -> ConfigState:
    """What follows from the file as it is now. Nothing is stored."""
    state = replace(known or ConfigState(repository.id, ""), repository=repository.full_name)
    try:
        data = github.file(repository.full_name, PATH)
    except Refused as error:
        if error.status == 401:
            raise
        # A repository that is out of sight answers 404 too, and its file may still be there.
        had_file = state.good_text is not None or state.broken_text is not None
        if error.status == 404 and (not had_file or _is_in_sight(github, repository)):
            return replace(state, good_text=None, broken_text=None, problem=None, was_read=True)
        return _with_problem(state, f"cannot read {PATH}, which needs read access to Contents: {error}")
    state = replace(state, was_read=True)
    try:
        parse_config(data)
    except ConfigError as error:
        return _with_problem(_broken(state, data), str(error))
    return replace(state, good_text=decode_unicode(data), broken_text=None, problem=None)


def _broken(state: ConfigState, data: bytes) -> ConfigState:
    try:
        return replace(state, broken_text=decode(data)[:MOST_BYTES].replace("\0", ""))
    except UnreadableError:
        # For all that is known, it asks for a preview.
        return replace(state, broken_text="", was_read=False)


def _is_in_sight(github: GitHub, repository: Repository) -> bool:
    try:
        github.request("GET", f"/repos/{repository.full_name}", Repository)
    except Refused:
        return False
    return True


def _with_problem(state: ConfigState, mistake: str) -> ConfigState:
    if state.good_text is not None:
        meanwhile = "the last good file stays in force"
    elif state.broken_text is not None:
        meanwhile = "the keys that can be read apply"
    elif state.was_read:
        meanwhile = "the defaults apply"
    else:
        meanwhile = "it has never been read, so replies are held"
    if _in_force(state).config.mode == "preview":
        meanwhile += ", in preview: nothing is posted"
    printable = "".join(letter if letter.isprintable() else "?" for letter in mistake)
    return replace(state, problem=f"{printable} ({meanwhile})")


def _in_force(state: ConfigState) -> CurrentConfig:
    if state.good_text is None:
        config = _salvaged(state.broken_text or "")
    else:
        try:
            config = parse_config_text(state.good_text)
        except ConfigError:
            # It was good for an earlier version of trainmedic.
            config = _salvaged(state.good_text)
    if not state.was_read or any(_SAYS_PREVIEW.match(line) for line in _lines(state.broken_text or "")):
        config = config.model_copy(update={"mode": "preview"})
    return CurrentConfig(config, state.problem, state.was_read)


def _salvaged(text: str) -> RepositoryConfig:
    """The keys that are valid by themselves. In preview, if one that keeps the bot quiet is not."""
    kept = {key: value for key, value in _readable(text).items() if key != "repro" and _is_valid(key, value)}
    restraints = {found[1] for line in _lines(text) if (found := _RESTRAINT.match(line))}
    if restraints - kept.keys():
        kept["mode"] = "preview"
    return RepositoryConfig.model_validate(kept)


def _readable(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    found: dict[str, Any] = {}
    for line in _lines(text):
        if line.startswith("["):
            break
        with suppress(ValueError, RecursionError):
            found |= tomllib.loads(line)
    return found


def _lines(text: str) -> list[str]:
    """Those that are not comments."""
    return [line for line in map(str.strip, text.splitlines()) if not line.startswith("#")]


def _is_valid(key: str, value: object) -> bool:
    try:
        RepositoryConfig.model_validate({key: value})
    except ValueError:
        return False
    return True
