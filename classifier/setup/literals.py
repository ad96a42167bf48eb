"""Bracketed settings: `Namespace(...)`, `TrainingArguments(...)`, dict dumps, JSON and mm-style configs."""

from classifier.lazy_regex import lazy_regex
from classifier.setup.progress import is_metric
from classifier.setup.sheet import Sheet
from classifier.setup.types import Source, Value
from classifier.setup.values import MAX_TEXT, parse_value

_MAX_STEPS = 6000
_MAX_DEPTH = 12
_MAX_VALUE = 2500

_OPENERS = (
    lazy_regex(r"\((?:(?<=[Nn]amespace\()|(?<=Arguments\()|(?<=Config\()|(?<=Args\()|(?<=\bdict\())"),
    lazy_regex(r"\{(?=\s{0,40}+u?['\"][\w./ -]{1,60}+['\"] ?:)"),
)
# The `data = ` of `data = dict(`, or the `train_pipeline = [` before a list of them.
_ASSIGNED = lazy_regex(r"\n *(\w{1,60}) ?= ?(\[\s*)?(?:dict)?$")
_KEY = lazy_regex(r"[\s,>]*+(?:u?['\"]([\w./ -]{1,80}+)['\"] ?:|([A-Za-z_]\w{0,79}+) ?=(?!=))\s*+")
_OPEN = lazy_regex(r"(?:[A-Za-z_][\w.]{0,60}+)?\((?=\s*+(?:\w{1,80}+ ?=|\{))|\{|[\[(](?=\s*+(?:dict\(|\{))")
_CLOSE = lazy_regex(r"[\s,]*+[)\]}]")
_SEPARATOR = lazy_regex(r"[\s,]*+")
_QUOTED = lazy_regex(r"u?('[^'\n]{0,2000}+'|\"(?:[^\"\\\n]|\\.){0,2000}+\")(?= *+[,)}\]\n])")
_PLAIN = lazy_regex(r"[^,()\[\]{}\n]{0,300}+(?=[,)}\]\n])")
_MARK = lazy_regex(r"'[^'\n]{0,200}+'|[,()\[\]{}\n]")

_Entry = tuple[int, str, Value, str]


def read_literals(sheet: Sheet) -> None:
    """Adds the entries of every bracketed dump. One that was cut short gives what it has."""
    text = sheet.text
    starts = sorted(match.start() for opener in _OPENERS for match in opener.finditer(text))
    parser = _Parser(text)
    for start in starts:
        if parser.steps > _MAX_STEPS:
            break
        if start < parser.position:
            continue
        lead = text[max(0, start - 80) : start]
        assigned = _ASSIGNED.search(lead)
        if assigned and assigned[2]:
            start -= len(lead) - assigned.start(2)
        entries = parser.parse(start, assigned[1] if assigned else "")
        sheet.take(start, parser.position)
        # {'loss': 0.53, 'learning_rate': 4e-05, 'epoch': 0.2}
        if len(entries) < 25 and any(is_metric(name, value) for _, name, value, _ in entries):
            continue
        source = Source.ARGUMENTS if lead.endswith(("amespace", "Arguments")) else Source.CONFIG
        for entry in entries:
            sheet.add(*entry, source)
    sheet.next_reader()


def _is_code(name: str, value: Value, text: str) -> bool:
    """True for a value that only running the script would give: `lr=args.lr`, `loss=Loss(x)`."""
    if not isinstance(value, str) or text.endswith(("'", '"')):
        return False
    return value == name or "(" in value or value.startswith(("args.", "self.", "opt.", "cfg.", "config."))


class _Parser:
    """Walks nested brackets, with one budget of steps for the whole report."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0
        self.steps = 0
        self._entries: list[_Entry] = []

    def parse(self, start: int, section: str) -> list[_Entry]:
        self._entries = []
        self.position = start + 1
        self.steps += 5
        self._read_group(section, self.text[start] == "[", 0)
        return self._entries

    def _read_group(self, section: str, is_list: bool, depth: int) -> bool:
        """Reads up to the closing bracket, and says whether there was one."""
        items = 0
        while self.steps <= _MAX_STEPS and depth < _MAX_DEPTH:
            self.steps += 1
            if key := _KEY.match(self.text, self.position):
                name = key[1] or key[2]
                self.position = key.end()
            elif close := _CLOSE.match(self.text, self.position):
                self.position = close.end()
                return True
            else:
                name = ""
                separator = _SEPARATOR.match(self.text, self.position)
                self.position = separator.end() if separator else self.position
            if opener := _OPEN.match(self.text, self.position):
                self.position = opener.end()
                part = name or (str(items) if is_list else "")
                items += 1
                if not self._read_group(f"{section}.{part}".strip("."), opener[0] in "[(", depth + 1):
                    return False
            elif name:
                start = self.position
                value = self._read_value()
                if not _is_code(name, value, self.text[start : self.position]):
                    self._entries.append((start, name, value, section))
            elif not self._skip_positional():
                return False
        return False

    def _skip_positional(self) -> bool:
        start = self.position
        self._read_value()
        # Anything but an argument is the text after a dump that was cut short.
        if self.position > start and self.text[self.position : self.position + 1] in (",", ")", "]"):
            return True
        self.position = start
        return False

    def _read_value(self) -> Value:
        start = self.position
        if quoted := _QUOTED.match(self.text, start):
            self.position = quoted.end()
            return quoted[1][1:-1][:MAX_TEXT]
        if plain := _PLAIN.match(self.text, start):
            self.position = plain.end()
            return parse_value(plain[0])
        depth = 0
        limit = min(len(self.text), start + _MAX_VALUE)
        for mark in _MARK.finditer(self.text, start, limit):
            self.steps += 1
            if mark[0] in "([{":
                depth += 1
            elif depth and mark[0] in ")]}":
                depth -= 1
            elif not depth and mark[0][0] != "'":
                self.position = mark.start()
                return parse_value(" ".join(self.text[start : self.position].split()))
        self.steps += 50
        word = self.text[start:limit].partition(" ")[0].partition("\n")[0]
        self.position = start + len(word)
        return parse_value(word)
