"""The bot's word that it was taught something. Its hidden line is all the memory that the Action has."""

import re
from dataclasses import replace

from pydantic import ValidationError

from bot.reply.marker import purpose_of, unmarked
from knowledge.answers.ruling import Ruling
from knowledge.answers.store import DOCUMENT
from knowledge.code_spans import CODE, marked_as_code

NO_RULING = "<!-- trainmedic-ruling -->"
RETIRED = f"This was withdrawn or replaced.\n\n{NO_RULING}"

_HIDDEN = re.compile(r"\n\n<!-- trainmedic-ruling (\S*) ?-->\Z")
_ADOPTED = "<details><summary>The text, which later edits of that comment do not change</summary>\n\n"


def render_receipt(line: str, ruling: Ruling) -> str:
    """A maintainer's own text is read from their comment. Another's is kept here, as it was adopted."""
    kept = f"\n\n{_ADOPTED}{marked_as_code(ruling.text, 'markdown')}\n\n</details>" * ruling.is_adopted
    fields = DOCUMENT.dump_json(replace(ruling, text=""), exclude_defaults=True).decode()
    # Two dashes may not stand in an HTML comment.
    fields = fields.replace("--", r"-\u002d").replace(" ", r"\u0020")
    return f"{line}{kept}\n\n<!-- trainmedic-ruling {fields} -->"


def is_receipt(comment: str | None) -> bool:
    """Of a ruling that stands or has been retired."""
    return bool(_HIDDEN.search(_text_of(comment)))


def ruling_in(comment: str | None) -> Ruling | None:
    """Read it from the bot's own comments only."""
    text = _text_of(comment)
    try:
        ruling = DOCUMENT.validate_json(found[1]) if (found := _HIDDEN.search(text)) else None
    except ValidationError:
        return None
    if not ruling or purpose_of(comment) != f"command-{ruling.command_id}":
        return None
    block = CODE.match(text.partition(_ADOPTED)[2])
    return replace(ruling, text=block["block"] or "") if block else ruling


def _text_of(comment: str | None) -> str:
    return unmarked((comment or "").replace("\r\n", "\n"))
