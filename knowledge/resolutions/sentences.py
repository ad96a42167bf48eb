"""A comment's own sentences, apart from what it quotes, its code and the trailer of a mail."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from classifier.cleaning import clean, unify_line_ends
from knowledge.code_spans import CODE

# A comment is read by its two ends: a long one is a log with a few words before and after.
_HEAD, _TAIL = 6000, 2000
_MAX_PROSE = 2000
# People also indent whole paragraphs.
_SENTENCE_WORDS = 8

_MAIL_TRAILER = re.compile(
    r"^(?:> ?)?(?:On .{6,120}\s?.{0,60}wrote:|-{3,30} ?(?:原始邮件|Original|回复的原邮件)|_{20}"
    r"|在 ?20\d\d.{3,80}写道"
    r"|Sent from my |发自我的|发送自 )",
    re.MULTILINE,
)
_PICTURE = re.compile(
    r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|<img\s[^<>]{0,800}>|</?(?:a|br|p|div)\b[^<>]{0,300}>"
)
_BULLET = re.compile(r"^(?:[-*+]|\d{1,2}[.)]|#{1,6}) +")
# Such as `File "train.py", line 3`, `ValueError: ...`, `[E init.cc:43]` and `12/90 [00:01<00:09]`.
_OUTPUT = re.compile(
    r'Traceback \(most|File "|[\w.]{0,60}(?:Error|Exception|Warning): |\[?[EWIF] ?\d{4} |\[?\d{4}-\d\d-\d\d'
    r"|\[[EWI] |(?:INFO|WARNING|ERROR|DEBUG)\b|[|+=]{1,2}[-= ]|Namespace\(|.{0,40}\d%\|"
)
_END = re.compile(r"(?<!e\.g\.)(?<!i\.e\.)(?<=[.!?]) +(?=[^\W_]|[@`#\[*])|(?<=[。！？])(?![。！？])")
_OTHER_FENCE = re.compile(
    r"^ {0,3}(?:~{3,} ?(?=\w*$)|</?pre>(?:</?code>)? *$|</code></pre> *$)", re.MULTILINE
)
_LANGUAGE = re.compile(r"[\w+#-]*")
# In code these are no entity, tag, terminal code or end of a sentence. Private letters stand in for them.
_SHIELD_BLOCK = str.maketrans("&<[", "\ue001\ue002\ue003")
_SHIELD_SPAN = str.maketrans("&<[ ", "\ue001\ue002\ue003\ue004")
_UNSHIELD = {stand_in: letter for letter, stand_in in _SHIELD_SPAN.items()}
_MENTION = re.compile(r"(?<![\w`/])@([A-Za-z0-9][\w-]{0,38})", re.ASCII)


@dataclass(frozen=True)
class Sentence:
    text: str
    # The block of code that follows it.
    code: str = ""
    starts_line: bool = True


@dataclass(frozen=True)
class Writing:
    sentences: tuple[Sentence, ...]
    quoted: str
    mentions: frozenset[str]
    has_code: bool
    has_error: bool
    has_picture: bool


def read_writing(body: str, said: Set[str] = frozenset()) -> Writing:
    """A line with a sentence that was `said` before is a quotation, though it may have lost its mark."""
    text = clean(CODE.sub(_shielded, _OTHER_FENCE.sub("```", unify_line_ends(_ends(body)))))
    if trailer := _MAIL_TRAILER.search(text):
        text = text[: trailer.start()]
    text, pictures = _PICTURE.subn("", text)
    sentences: list[Sentence] = []
    quoted: list[str] = []
    room, has_code, has_error = _MAX_PROSE, False, False
    for zone, part in _parts(text):
        if zone == "quote":
            quoted.append(part)
        elif _OUTPUT.match(part.translate(_UNSHIELD).lstrip()) or (
            zone == "code" and ("Error: " in part or "Traceback (" in part)
        ):
            has_error = True
        elif zone == "code":
            has_code = True
            last = sentences.pop() if sentences else Sentence("")
            code = f"{last.code}\n{part.translate(_UNSHIELD)}".lstrip("\n")[:_MAX_PROSE]
            sentences.append(replace(last, code=code))
        elif room > 0:
            pieces = _END.split(_BULLET.sub("", part[:room]))
            line = [piece.strip().translate(_UNSHIELD) for piece in pieces if piece.strip()]
            if said.isdisjoint(line):
                sentences += (Sentence(piece, starts_line=not n) for n, piece in enumerate(line))
            else:
                quoted.append(part)
            room -= len(part)
    mentions = frozenset(name.lower() for s in sentences for name in _MENTION.findall(s.text))
    quotes = " ".join(quoted).translate(_UNSHIELD)
    return Writing(tuple(sentences), quotes, mentions, has_code, has_error, bool(pictures))


def _shielded(code: re.Match[str]) -> str:
    return code[0].translate(_SHIELD_BLOCK if code["span"] is None else _SHIELD_SPAN)


def _ends(body: str) -> str:
    if len(body) <= _HEAD + _TAIL:
        return body
    # Whole lines, and a fence that is open at either cut stays so.
    head, tail = body[:_HEAD].rpartition("\n")[0] or body[:_HEAD], body[-_TAIL:].partition("\n")[2]
    fence = "\n```" * (body.count("```", len(head), len(body) - len(tail)) % 2)
    return f"{head}{fence}\n{tail}"


def _parts(text: str) -> list[tuple[str, str]]:
    """Each line of prose or quotation, and each block of code, with its zone."""
    parts: list[tuple[str, str]] = []
    block: list[str] | None = None
    for line in text.split("\n"):
        stripped = line.strip()
        if block is None and stripped.startswith(">"):
            parts.append(("quote", stripped.lstrip("> ")))
        elif stripped.count("```") == 1:
            before, _, after = stripped.partition("```")
            if block is None:
                parts.append(("prose", before))
                block = [] if _LANGUAGE.fullmatch(after.strip()) else [after]
            else:
                parts += [
                    ("code", "\n".join([*block, before]).lstrip("\n").rstrip()),
                    ("prose", after.strip("` ")),
                ]
                block = None
        elif block is not None:
            block.append(line)
        elif line.startswith(("  ", "\t")) and _is_code(line, parts):
            parts.append(("code", line.rstrip()))
        else:
            parts.append(("prose", stripped.replace("```", "`")))
    return [(zone, part) for zone, part in [*parts, ("code", "\n".join(block or ()))] if part.strip()]


def _is_code(line: str, before: Sequence[tuple[str, str]]) -> bool:
    """An indented line that Markdown shows as code, that goes on with code, or that looks like it."""
    zone, last = before[-1] if before else ("prose", "")
    text = line.strip()
    if not text or zone == "code":
        return bool(text) and (last.startswith(("  ", "\t")) or _looks_like_code(text))
    # In a list, four spaces only go on with an item.
    is_in_list = any(_BULLET.match(part) for _, part in before[-3:])
    is_block = (
        line.startswith(("    ", "\t"))
        and not last
        and not is_in_list
        and len(text.split()) < _SENTENCE_WORDS
    )
    return not _BULLET.match(text) and (is_block or _looks_like_code(text))


def _looks_like_code(line: str) -> bool:
    return line.isascii() and any(mark in line for mark in "=({}:_")
