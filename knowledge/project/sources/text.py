"""Finding a line that a traceback quotes in today's file, however the quote was damaged on its way."""

import keyword
import re
from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate

_MAX_PLACES = 200
# A terminal or a panel cuts lines no shorter than this.
_CUT_WIDTH = 60

# Markdown eats underscores, stars and backslashes, formatters move commas and change quotes, and Python
# underlines with carets.
_NOISE = str.maketrans(dict.fromkeys(" \t\r\f_*`\\,^~│") | dict.fromkeys("'‘’“”", '"'))
_COMMENT = re.compile(r"(?:^|(?<=[\s)\],:]))#.*", re.MULTILINE)
_ELLIPSIS = re.compile(r"(?:\.\.\.|…)$")
# Rendered as a link, `layers[i](x)` leaves "layersi".
_LINK = re.compile(r"\[([^\[\]\n]{1,80})\]\([^()\n]{0,200}\)")
_TOKEN = re.compile(r"""\w{0,2}"[^"]*"?|\w{0,2}'[^']*'?|\w+|\S""")
_QUOTES = re.compile(r"[\"'‘’“”…]")
_WORD = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])")
_BLOCK = re.compile(
    r"([ \t]*+)(?:(?:async +)?(?:def|class) +(\w+)"
    r"|(?:if|elif|else|for|while|with|try|except)\b.*:\s*$|(?<![ \t])\w+ ?[=(.])"
)
# `raise error` only passes on what was caught.
_DELIBERATE = re.compile(
    r"\s*+(?:(?:if|else)\b[^#]{0,300}: *+)?(?:assert\b|raise ++(?![a-z_]++\s*+(?:$|#|from\b|\.with_))\w)"
)
# What Paddle and TorchScript print beside the code.
_MARKS = re.compile(r"\(\* user code \*?\)?|<--+ HERE.*")
# The words of lines that any training script has.
_COMMONPLACE = frozenset(
    re.findall(
        r"\w+",
        """amp append arg args argv array as autocast backend backward batch call cfg checkpoint ckpt config
        cpu criterion cross cuda data dataloader dataset datasets def device dict dir dist distributed else
        entropy enumerate epoch epochs eval evaluate exit false feed file fit float fn for format forward
        from func function get gpu grad group idx if image images img imgs import in index init input inputs
        int is item items iter join keras kwargs label labels layers len load loader location logits loss lr
        main map mean model models module mp name nccl net next nn none not np nprocs num numpy op open opt
        optim optimizer os out output outputs parse parser path pred predict pretrained print process range
        res result results return run save scale scaler scheduler self sess size spawn state step super sys
        target targets tensor tensorflow test tf to torch tqdm train trainer training true utils val valid
        value weights with zero bn conv dropout fc flatten linear pool relu sigmoid softmax view""",
    )
)


def squash(text: str) -> str:
    """What is left of code when all that may be lost in pasting is taken out."""
    return _COMMENT.sub("", text).translate(_NOISE)


def rarity(code: str) -> int:
    """How many words of the line would not be in just any training script."""
    return len({word.lower() for word in _WORD.findall(_COMMENT.sub("", code))} - _COMMONPLACE)


def code_of(quote: str) -> str:
    """The quote without the output that flattening glued to it. Empty if it is output and no more."""
    quote = _MARKS.sub("", _COMMENT.sub("", quote[:300])).strip()
    previous = ""
    for token in _TOKEN.finditer(quote):
        word = token[0]
        # In Python, no name follows another operand.
        follows_operand = previous[-1:].isalnum() or previous.endswith((")", "]", "}"))
        is_apart = quote[token.start() - 1 : token.start()] == " "
        is_syntax = keyword.iskeyword(word) or keyword.iskeyword(previous) or previous in ("print", "match")
        is_prose = not word.isascii() and not _QUOTES.search(quote[: token.end()])
        if is_prose or (follows_operand and is_apart and word[0].isalnum() and not is_syntax):
            head = quote[: token.start()].strip()
            return head if re.search(r"[(=\[]|^(?:import|from|return|raise|assert) ", head) else ""
        previous = word
    return quote if re.search(r"[A-Za-z]", quote) else ""


class SourceFile:
    """One file of the project. Lines count from 1."""

    def __init__(self, text: str) -> None:
        self._text = text

    def find(self, quote: str) -> list[int]:
        """The lines on which the quoted code begins."""
        if not (code := code_of(quote)) and not self._find(quote.strip()):
            return []
        for attempt in dict.fromkeys((quote.strip(), code)):
            if lines := self._find(attempt):
                return lines
        key = squash(code)
        return [number for number, damaged in self._as_rendered if damaged == key][:_MAX_PLACES]

    def line(self, number: int) -> str:
        return self._lines[number - 1].strip()

    def is_in(self, number: int, function: str) -> bool:
        """Whether the line may belong to the function that a frame names."""
        if not 0 < number <= len(self._lines):
            return False
        scope = self._scopes[number - 1]
        if function == "<module>":
            return not scope
        return not function or function.startswith("<") or scope == _bare(function)

    def defines(self, function: str) -> bool:
        return bool(_bare(function)) and _bare(function) in self._defined

    def raises_at(self, number: int) -> bool:
        """Whether the line is part of a `raise` of a new exception, or of an `assert`."""
        # Before 3.8, Python quoted the last line of a statement.
        depth = 0
        for index in range(number - 1, max(number - 13, -1), -1):
            line = self._lines[index][:400]
            if index < number - 1:
                depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
            if _DELIBERATE.match(line):
                return index == number - 1 or depth > 0 or self._lines[number - 2].endswith("\\")
        return False

    def _find(self, code: str) -> list[int]:
        key = squash(_ELLIPSIS.sub("", code))
        joined, starts = self._squashed
        is_cut = bool(_ELLIPSIS.search(code)) or len(code) >= _CUT_WIDTH or _is_open(code)
        whole, begun = [], []
        position = joined.find(key) if key else -1
        for _ in range(_MAX_PLACES * 10):
            if position < 0:
                break
            number, end = bisect_right(starts, position), position + len(key)
            if starts[number - 1] == position:
                if starts[bisect_left(starts, end)] == end:
                    whole.append(number)
                elif len(key) >= 12 and (is_cut or joined[end - 1 : end + 1].isalnum()):
                    begun.append(number)
            position = joined.find(key, starts[number])
        return (whole or begun)[:_MAX_PLACES]

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    @cached_property
    def _squashed(self) -> tuple[str, list[int]]:
        """The file as one line, so that re-wrapped code is found, and where each line begins in it."""
        lines = squash(self._text.lstrip("\ufeff")).split("\n")
        return "".join(lines), [0, *accumulate(map(len, lines))]

    @cached_property
    def _as_rendered(self) -> list[tuple[int, str]]:
        numbered = enumerate(self._lines, 1)
        return [(number, squash(_LINK.sub(r"\1", line[:400]))) for number, line in numbered if "](" in line]

    @cached_property
    def _scopes(self) -> list[str]:
        """The function or class around each line, by indentation: the file may not parse."""
        scopes: list[str] = []
        around: list[tuple[int, str]] = []
        for line in self._lines:
            if block := _BLOCK.match(line[:300]):
                indent = len(block[1])
                while around and around[-1][0] >= indent:
                    around.pop()
                if block[2]:
                    around.append((indent, _bare(block[2])))
            scopes.append(around[-1][1] if around else "")
        return scopes

    @cached_property
    def _defined(self) -> frozenset[str]:
        return frozenset(self._scopes)


def _bare(function: str) -> str:
    """ "init" of "Net.__init__"."""
    return function.rpartition(".")[2].strip("_*")


def _is_open(code: str) -> bool:
    unclosed = sum(map(code.count, "([{")) > sum(map(code.count, ")]}"))
    return unclosed or code.count('"') % 2 == 1 or code.count("'") % 2 == 1 or code.endswith((".", "=", ","))
