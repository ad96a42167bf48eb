"""The scripts that stand in a report. One runs only by the hash of the text that a maintainer was shown."""

import ast
import hashlib
import re
from collections.abc import Iterable, Sequence
from textwrap import dedent

from bot.errors import UsageError
from classifier.cleaning import unify_line_ends
from classifier.credentials import mask_credentials, masked_credentials
from knowledge.code_spans import CODE, marked_as_code
from knowledge.markdown import printable
from knowledge.releases.reading.modules import parsed

SCRIPT_IS_GONE = (
    "The report's script has changed since it was shown here. `/medic repro script` shows it again."
)

_NOTHING_RAN = "Nothing was started: a script from the report runs only by its hash."
_MOST_CHARACTERS = 30_000
_MOST_BLOCKS = 100
_MOST_SHOWN = 5
_IMPORT = re.compile(r"^(?:import [\w.]+|from [\w.]+ import )", re.MULTILINE)
_TRACEBACK = re.compile(r'Traceback \(most recent|^\s*File ".*", line \d', re.MULTILINE)
# In another encoding, Python would read other code than a person does.
_ENCODING = re.compile(r"\A(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*+(?!utf-?8(?![\w.-]))[\w.-]", re.IGNORECASE)


def scripts_in(posts: Iterable[str]) -> tuple[str, ...]:
    """The fenced blocks that are Python programs. Give it masked posts."""
    fences = (code for post in posts for code in CODE.finditer(unify_line_ends(post)) if code["fence"])
    blocks = [dedent(code["block"]).strip("\n") + "\n" for code in fences][:_MOST_BLOCKS]
    return tuple(dict.fromkeys(filter(_is_program, blocks)))


def hash_of(script: str) -> str:
    return hashlib.sha256(script.encode(errors="replace")).hexdigest()


def approved_script(scripts: Sequence[str], given: str) -> str:
    """The one with this hash. Otherwise raises a UsageError that shows each with its own."""
    if not scripts:
        raise UsageError("The report has no Python script in a fenced code block, so nothing was started.")
    if chosen := next((s for s in scripts if hash_of(s) == given.lower() and not _objection(s)), None):
        return chosen
    parts = [
        _NOTHING_RAN + " None has the one you gave: it was edited, or the hash is not whole." * bool(given)
    ]
    room = _MOST_CHARACTERS * 2 - len(parts[0])
    for number, script in enumerate(scripts, 1):
        shown = _shown(script, f"Script {number}" if len(scripts) > 1 else "The script")
        if number > _MOST_SHOWN or (room := room - len(shown)) < 0:
            parts.append("There is no room for the rest. Paste the one to run under the command.")
            break
        parts.append(shown)
    raise UsageError("\n\n".join(parts))


def shows_scripts(comment: str) -> bool:
    return comment.startswith(_NOTHING_RAN)


def still_stand(comment: str, posts: Iterable[str]) -> bool:
    """Whether the posts have each script that the comment shows."""
    return set(scripts_in([comment])) <= set(scripts_in(posts))


def _shown(script: str, name: str) -> str:
    if objection := _objection(script):
        return f"{name} cannot be run, since it {objection}. Paste a corrected one under the command."
    return (
        f"{name}:\n\n{marked_as_code(script[:-1], 'python')}\n\n"
        f"Once you have read it, give the command again with `script={hash_of(script)}`."
    )


def _objection(script: str) -> str | None:
    """Why what would be shown is not what would run."""
    if len(script) > _MOST_CHARACTERS:
        return f"has more than {_MOST_CHARACTERS:,} characters"
    if masked_credentials(mask_credentials(script)):
        return "seems to hold a credential"
    if printable(script) != script:
        return "has characters that cannot be seen"
    return "declares another encoding than UTF-8" if _ENCODING.match(script) else None


def _is_program(block: str) -> bool:
    """One with imports need not parse here, since it may be for a newer Python."""
    if _IMPORT.search(block) and not _TRACEBACK.search(block):
        return True
    tree = parsed(block[:_MOST_CHARACTERS].encode(errors="replace"))
    # `Namespace(lr=0.1)` and `ValueError: f(x)` parse too, and so does a list of settings.
    lines = [line for line in tree.body if not isinstance(line, ast.AnnAssign)] if tree else []
    return len(lines) > 1 and any(isinstance(node, ast.Call) for line in lines for node in ast.walk(line))
