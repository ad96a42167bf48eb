"""The reporter's settings that a line of code reads."""

import re
from collections.abc import Sequence

from classifier.report import Report
from classifier.setup.roles import role_of
from classifier.setup.types import Setting
from knowledge.project.examples.reading import key_of, meaning_of

# `cfg.MODEL.NUM_CLASSES`, `config["train"]["lr"]`, `opts.get("lr")`, `getattr(args, "lr")`.
_ACCESS = re.compile(r"(?<![\w.])[A-Za-z_]\w*+(?:\.get\(['\"][\w.-]++['\"]|\.\w++|\[['\"][\w.-]++['\"]\])*+")
_GETATTR = re.compile(r"getattr\(([\w.]++), *+['\"](\w++)['\"]")
_TEXT = re.compile(r"(?<!\[)(?<!get\()(?<![\w'\"])(?:'[^'{]*+'|\"[^\"{]*+\")|\s#.*")
_HOLDER = re.compile(r"(?:^|_)(?:cfgs?|conf|configs?|args|opts?|options|h?params|hps?|hyp|flags|settings)$")


def settings_on_line(report: Report, code: str) -> list[Setting]:
    """The reporter's settings that a line of code reads, in the line's order."""
    code = _TEXT.sub("", _GETATTR.sub(r"\1.\2", code[:1000]))
    by_name: dict[str, list[Setting]] = {}
    for setting in report.setup.settings:
        by_name.setdefault(key_of(setting)[1], []).append(setting)
    found: list[Setting] = []
    for access in _ACCESS.finditer(code):
        parts = re.findall(r"[\w-]+", access[0].replace(".get(", ".").lower().replace("-", "_"))
        after = code[access.end() :].lstrip()
        # Neither a function that is called, nor the `batch_size` of `batch_size=n`, is a value that is read.
        if after.startswith("(") or (after.startswith("=") and not after.startswith("==")):
            parts.pop()
        for index in reversed(range(len(parts))):
            if _reads_a_setting(parts[:index], parts[index]) and parts[index] in by_name:
                meant = _meant(by_name[parts[index]], parts[:index])
                found += [meant] if meant and meant not in found else []
                break
    return found


def _reads_a_setting(owners: Sequence[str], name: str) -> bool:
    """`args.size` and `self.hidden_size` do. `x.size`, `self.model` and `data` do not."""
    if any(_HOLDER.search(owner) for owner in owners):
        return True
    is_particular = "_" in name.strip("_") or (
        bool(role_of(name)) and name in ("lr", "nc", "imgsz", "batchsize")
    )
    return is_particular and list(owners) in ([], ["self"])


def _meant(settings: Sequence[Setting], owners: Sequence[str]) -> Setting | None:
    """Of the settings of one name, the one in the section that the code names. None when that is unclear."""
    holders = [index for index, owner in enumerate(owners) if _HOLDER.search(owner)]
    path = set(owners[holders[0] + 1 :]) if holders else set()

    def overlap(setting: Setting) -> int:
        sections = setting.section.lower().split(".")
        if path and setting.section and owners[-1] not in sections:
            return -1
        return len(path.intersection(sections)) if path else int(not setting.section)

    most = max(map(overlap, settings))
    best = [setting for setting in settings if overlap(setting) == most]
    source = min(setting.source for setting in best)
    best = [setting for setting in best if setting.source is source]
    return best[0] if most >= 0 and len({meaning_of(setting.value) for setting in best}) == 1 else None
