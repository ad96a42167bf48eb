"""Writing an error and what to do about it as a cause file."""

import re
from collections.abc import Sequence
from zlib import crc32

import yaml

from classifier.kinds import KINDS
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.examples import failed_examples
from knowledge.causes.files import CauseFileError
from knowledge.code_spans import CODE, marked_as_code
from knowledge.same_error import Failure, escaped

# What looks like a placeholder is split here.
_PLACEHOLDER = re.compile(r"(?<=\{)(?=\{\w+\}\})")


class _Dumper(yaml.SafeDumper):
    """Writes a traceback as a block, and not as one quoted line."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def cause_file(
    failure: Failure, kind: str, steps: Sequence[str], heading: str, link: str = ""
) -> tuple[str, str] | None:
    """Its name and its text. None where `trainmedic causes check` would not take it."""
    words = re.findall(r"[a-z]{2,20}", failure.message.lower())
    name = "-".join([*words[:6], f"{crc32((failure.wording + failure.place).encode()):08x}"[:6]])
    example, when = failure.error.message, {}
    if frame := failure.frame:
        file, function = frame.path.rpartition("/")[2], frame.function or "<module>"
        when = {"when": {"frames": escaped(f"{file} in {function}")}}
        where = f'File "{file}", line {frame.line or 1}, in {function}'
        example = f"Traceback (most recent call last):\n  {where}\n{example}"
    cause = {
        "id": name,
        "kind": kind,
        "title": KINDS[kind],
        "signatures": [failure.pattern],
        **when,
        "steps": list(steps),
        **({"link": link} if link.startswith("https://") else {}),
        "examples": {"match": [example]},
    }
    text = heading + yaml.dump([cause], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)
    try:
        catalogue = Catalogue({f"{name}.yaml": text})
    except CauseFileError:
        return None
    return None if any(failed_examples(catalogue.causes[name], catalogue)) else (f"{name}.yaml", text)


def as_spans(text: str) -> str:
    """A step is one line, so each line gets a code span."""
    lines = (_PLACEHOLDER.split(line) for line in text.split("\n") if line.strip())
    return " ⏎ ".join(" ".join(map(marked_as_code, line)) for line in lines)


def as_steps(markdown: str) -> list[str]:
    """One for each paragraph, with the blocks of code that follow it."""
    flat = CODE.sub(lambda code: code[0] if code["span"] else f"\0{as_spans(code['block'])}", markdown)
    paragraphs = re.split(r"\n\s*\n|\n(?=[-*] |\d\. )", re.sub(r"\s*\0", " ", flat))
    items = (re.sub(r"^(?:[-*]|\d\.) (?:\[.\] )?", "", one.strip()) for one in paragraphs)
    return [" ".join(_PLACEHOLDER.split(re.sub(r"\s*\n\s*", " ", item))) for item in items if item]
