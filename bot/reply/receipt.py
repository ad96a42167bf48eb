"""The bot's word that it was taught something. Its hidden line is all the memory that the Action has."""

import re
from base64 import b32decode, b32encode
from dataclasses import replace

from bot.reply.marker import purpose_of, unmarked
from knowledge.answers.ruling import Ruling
from knowledge.answers.store import DOCUMENT
from knowledge.code_spans import CODE, marked_as_code
from knowledge.threads import VERIFIED

# By this the Action finds the issues that have rulings.
TAUGHT_LABEL = "medic:taught"
NO_RULING = "<!-- trainmedic-ruling -->"
RETIRED = f"This was withdrawn or replaced.\n\n{NO_RULING}"

_HIDDEN = re.compile(r"\n\n<!-- trainmedic-ruling (\S*) ?-->\Z")
_VERIFIED = "**Verified fix**"
# It ends just above a run's last line, where no job's output can stand.
_IN_A_RUN = re.compile(r"\n\n<!-- trainmedic-verified (\w+) -->(?=\n\n<sub>trainmedic run [^\n]*\Z)")
_ADOPTED = "<details><summary>The text, which later edits of that comment do not change</summary>\n\n"


def render_receipt(line: str, ruling: Ruling) -> str:
    """A maintainer's own text is read from their comment. Another's is kept here, as it was adopted."""
    kept = f"\n\n{_ADOPTED}{marked_as_code(ruling.text, 'markdown')}\n\n</details>" * ruling.is_adopted
    fields = DOCUMENT.dump_json(replace(ruling, text=""), exclude_defaults=True).decode()
    # Two dashes may not stand in an HTML comment.
    fields = fields.replace("--", r"-\u002d").replace(" ", r"\u0020")
    return f"{line}{kept}\n\n<!-- trainmedic-ruling {fields} -->"


def render_verified(ruling: Ruling) -> str:
    """For a run's comment. The ruling is one word, so that redacting the comment cannot alter it."""
    reach = (
        "It leads the reply to later reports of this error" if ruling.error else "It is for this issue alone"
    )
    fields = b32encode(DOCUMENT.dump_json(ruling, exclude_defaults=True)).decode().replace("=", "_")
    return (
        f"{_VERIFIED}\n\n{ruling.text}\n\n{reach}. `/medic withdraw` takes it back.\n\n"
        f"<!-- trainmedic-verified {fields} -->"
    )


def retired(comment: str) -> str:
    """Its text once its ruling is gone. A run keeps its results."""
    if not (found := _IN_A_RUN.search(text := _text_of(comment))):
        return RETIRED
    results = text[: found.start()].rpartition(_VERIFIED)[0] or f"{text[: found.start()]}\n\n"
    return f"{results}The verified fix was withdrawn or replaced.{text[found.end() :]}"


def is_receipt(comment: str | None) -> bool:
    """Of a ruling that stands or has been retired."""
    return bool(_HIDDEN.search(_text_of(comment)))


def ruling_in(comment: str | None) -> Ruling | None:
    """Read it from the bot's own comments only."""
    text = _text_of(comment)
    try:
        ruling = DOCUMENT.validate_json(found[1]) if (found := _HIDDEN.search(text)) else None
        if found := _IN_A_RUN.search(text):
            ruling = DOCUMENT.validate_json(b32decode(found[1].replace("_", "=")))
    except ValueError:
        return None
    if not ruling or purpose_of(comment) != f"command-{ruling.command_id}":
        return None
    block = CODE.match(text.partition(_ADOPTED)[2])
    return replace(ruling, text=block["block"] or "") if block and not ruling.text else ruling


def as_archived(comment: str) -> str:
    """The bot must not take its own advice for a fix, nor find errors that it quoted. A run's fix stays."""
    if not purpose_of(comment):
        return comment
    ruling = ruling_in(comment)
    return f"{VERIFIED} {ruling.text}" if ruling and ruling.verb == "verified" else ""


def _text_of(comment: str | None) -> str:
    return unmarked((comment or "").replace("\r\n", "\n"))
