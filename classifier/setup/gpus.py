"""The models of GPU that a report names, with their memory, number and compute capability."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from classifier.lazy_regex import lazy_regex
from classifier.setup.page import Page
from classifier.setup.types import Gpu

_MAX_DIGITS = 400

_SUFFIX = r"(?:[ _-]?(?P<suffix>ti|super|ada|d|mx?)(?![a-z]))?"
_NUMBERED = r"[ _-]{0,2}(?:\(tm\) )?(?P<model>a?\d{3,4})(?!\d)" + _SUFFIX
_SERIES = {
    "GTX": "gtx" + _NUMBERED,
    "RTX": "rtx(?: pro)?" + _NUMBERED,
    "GT": r"gt(?= ?(?:[67][1-5]0|1030))" + _NUMBERED,
    "GeForce": r"geforce" + _NUMBERED,
    "MX": r"geforce mx" + _NUMBERED,
    "Quadro": r"quadro[ _-](?P<model>(?:[kmpt]|g[pv])?\d{3,4})(?!\d)" + _SUFFIX,
    "Tesla": r"tesla[ _-]?(?P<model>[ckmptva]\d{1,4}[cms]?)(?![a-z\d])",
    "Radeon": r"radeon (?:rx |pro )?(?P<model>vii|vega ?\d*|w?\d{3,4}(?: ?xtx?)?)",
    "Jetson": r"jetson[ -](?:agx )?(?P<model>nano|t[xk][12]|xavier|orin)",
}
_TITANS = (
    r"titan(?:[ _-]{0,2}(?P<model>xp|x|v|rtx|z|black)(?![a-z]))?",
    r"tit(?=\.\.\.)",
    "titanx",
    "titanxp",
    "titanv",
    "titanrtx",
)
# Cards known by their number alone: "8xA100", "2080ti", "a single 3090".
_BARE = lazy_regex(
    r"[^a-wyz\d_./\\=](?P<model>"
    r"[1-5](?:0[5-9]0|6[56]0)(?:[ -]?ti|(?P<number>))|9[2-6]0mx|980 ?ti|(?<=nvidia )9[5-8]0m?"
    r"|[vpah]100s?|[ah]800|g?[hb]200|g[vp]100|a10g|a[2456]000|a[45]500|k80|k40[cm]?|l40s?|mi(?:[23]\d0x?|100)"
    r"|(?P<short>[tlp]4|a(?:10|16|30|40)|[pm]40|m60|[hk]20|p[456]000)"
    r")(?![a-rt-wyz\d_]|\.\w|/(?!\d{1,2} ?g))"
)
# A digit that may be part of such a name. Looking for these first is several times quicker.
_BARE_DIGIT = lazy_regex(
    r"[046](?:(?<=[abhiklmpv]\d0)|(?<=[ai]\d\d0)|(?<=[^\d.][1-5][06][5-9]0)|(?<=[^\d.]9\d0)"
    r"|(?<=[tlp]4)|(?<=a16))"
)
_ABOUT_GPUS = lazy_regex(r"gpu|nvidia|card|vram|显卡|显存|卡|\d ?gb?\b|colab")
_COUNTED = lazy_regex(r"(?:\b(?:a|an|my|single|on|one|two|four|eight|dual|using|with) |\d ?[x*×] ?)$")
_TIMES = lazy_regex(r"\d\d ?[x*×] ?$")
_UNIT = lazy_regex(r" ?(?:[mk]i?b|x ?\d{3}|p\b|bytes|iter|step|image|sample|epoch|[\]/:-])")
_CARD_BEFORE = lazy_regex(r"(?:gpus?|nvidia|cards?|卡)(?:[ :：=*(是为]|is|are|an?|model|and memory){0,12}$")
_CARD_AFTER = lazy_regex(r"s? ?\(?(?:gpu|card|显卡|\d{1,2} ?gb?\b)")
_VARIANT = lazy_regex(r"(?:[ -](?:sxm\d?|pcie|nvl|dgxs)\b)?(?:-\d\dgb)?")
# "(12GB)", " with 11 GB", "', total_memory=11019MB", "/ each with 6G"
_MEMORY = lazy_regex(
    r"(?<![\d.])(\d{1,6}(?:\.\d{1,3})?) ?(g|m)(?:i?b|(?![a-z]))(?! ?(?:of )?(?:ram|cpu|system|ddr))"
)
_OTHER_PART = lazy_regex(
    r"cpu|\bram\b|\bi[579]\b|xeon|ryzen|total(?!_memory)|alloc|\bus(?:e|ing|age)|free|[.?!;] |内存"
)
# A row of nvidia-smi, and TensorFlow's properties, on the lines under the name.
_MEMORY_BELOW = lazy_regex(
    r"mib / {1,4}(\d{3,6})(m)ib|(?:total ?memory|devicememorysize): ([\d.]{1,7})(g|m)ib"
)
_CAPABILITY = lazy_regex(r"capability:? (?:sm_)?(\d{1,2}?)\.?(\d)\b|major[:=] ?(\d{1,2}),? minor[:=] ?(\d)")
_COUNT_BEFORE = lazy_regex(
    r"(?<![\w.:#-])(?<!gpu )(?<!device )([1-9]|1[06]|32|64|one|single|two|dual|three|four|six|eight)"
    r"(?: ?[x*×张块] ?| )(?:gpus? ?\(?)?(?:(?:nvidia|geforce|tesla|gtx) ){0,3}$"
)
_COUNT_AFTER = lazy_regex(r" ?[x*×] ?([1-9]|16)(?![\d.g])")
_INDICES_BEFORE = lazy_regex(r"gpu (\d(?:,\d{1,2})+): [a-z ]{0,20}$")
_INDEX_BEFORE = lazy_regex(r"(?:gpu |device:? ?|cuda:|\| {1,3})(\d{1,2})\b[^\d]{0,45}$")
COUNT_WORDS = {
    "one": 1,
    "single": 1,
    "two": 2,
    "dual": 2,
    "both": 2,
    "three": 3,
    "four": 4,
    "six": 6,
    "eight": 8,
}
_LABELLED = lazy_regex(r"(?:gpu[^:\n]{0,28}[:：]|name[:=]|device|\| +\d )[^:]{0,30}$")


@dataclass(frozen=True)
class _Mention:
    start: int
    end: int
    name: str
    # Equal for "GTX 1080 Ti" and "1080ti".
    model: str


def read_gpus(page: Page) -> tuple[Gpu, ...]:
    """One entry for each model. Those that a form or a log names come before those in sentences."""
    by_model: dict[str, list[_Mention]] = {}
    end = 0
    mentions = sorted([*_branded(page), *_bare(page)], key=lambda mention: (mention.start, -mention.end))
    whole = {mention.model: None for mention in mentions if not page.lower.startswith("...", mention.end)}
    for mention in mentions:
        if mention.start >= end:
            model = mention.model
            # nvidia-smi cuts long names short: "GeForce GTX 108...".
            if model not in whole:
                model = next((other for other in whole if other.startswith(model)), model)
            by_model.setdefault(model, []).append(mention)
            end = mention.end
    groups = sorted(
        by_model.values(),
        key=lambda group: not any(_LABELLED.search(page.before(each.start, 60)) for each in group),
    )
    return tuple(_describe(page, group) for group in groups[:8])


def _branded(page: Page) -> Iterator[_Mention]:
    for series, pattern in _SERIES.items():
        for match in page.find(pattern):
            suffix = match.groupdict().get("suffix") or ""
            model = match["model"].upper() + (
                suffix.upper() if suffix in ("m", "mx", "d") else f" {suffix.title()}"
            )
            if re.fullmatch(r"[1-4]0[5-9] |16[56] ", model) and page.lower.startswith("...", match.end()):
                model = f"{model.strip()}0"
            yield _with_variant(
                page, *match.span(), series, model.title() if series == "Jetson" else model.strip()
            )
    for pattern in _TITANS:
        for match in page.find(pattern):
            before = page.before(match.start(), 4)
            kind = match[0][5:].strip(" _-") or ("rtx" if before == "rtx " else "")
            model = f"TITAN {kind.upper() if kind in ('x', 'v', 'z', 'rtx') else kind.title()}".strip()
            if not before.endswith(("/", "@")):
                yield _Mention(*match.span(), f"GTX {model}" if before == "gtx " else model, model)


def _bare(page: Page) -> Iterator[_Mention]:
    for digit in islice(_BARE_DIGIT.finditer(page.lower), _MAX_DIGITS):
        match = _BARE.search(page.lower, max(0, digit.start() - 5), digit.end() + 16)
        if not match or match.start() > digit.start():
            continue
        start, name = match.start("model"), match["model"]
        before = page.before(start, 24)
        if match["number"] is not None or match["short"]:
            about_gpus = _ABOUT_GPUS.search(before + " " + page.after(match.end(), 10))
            if match["short"]:
                is_upper = page.text[start].isupper()
                is_named = _CARD_AFTER.match(page.lower, match.end()) or _CARD_BEFORE.search(before)
                if not is_named and not (is_upper and (about_gpus or _COUNTED.search(before))):
                    continue
            elif not _is_card_number(name, before, page.after(match.end(), 12)):
                continue
        model = re.sub(r"[ -]?TI$", " Ti", name.upper())
        # "two V100s" is a plural, and "V100S" a model.
        if model.endswith("100S") and page.text[start : match.end()] != "V100S":
            model = model[:-1]
        series = "" if model[0].isalpha() or model.endswith("MX") else "GTX" if model[0] in "19" else "RTX"
        yield _with_variant(page, start, match.end(), series, model)


def _is_card_number(number: str, before: str, after: str) -> bool:
    """Whether "3090" is a card here, and not a line number, a size or a step."""
    if _UNIT.match(after):
        return False
    if _CARD_BEFORE.search(before) or _CARD_AFTER.match(after):
        return True
    # Few other things are numbered 3090, whereas 1080 is also a picture's height.
    if number[0] in "345" and number[2] in "789":
        return bool(_COUNTED.search(before)) or not before[-1:].isascii() or not after[:1].isascii()
    return number[2] in "678" and bool(_COUNTED.search(before)) and not _TIMES.search(before)


def _with_variant(page: Page, start: int, end: int, series: str, model: str) -> _Mention:
    variant = _VARIANT.match(page.lower, end)
    tail = variant[0].upper() if variant else ""
    return _Mention(start, end + len(tail), f"{series} {model}{tail}".strip(), model)


def _describe(page: Page, group: list[_Mention]) -> Gpu:
    memory = next(filter(None, (_memory(page, mention) for mention in group)), None)
    capability = None
    indices: set[str] = set()
    count = None
    for mention in group:
        before = page.before(mention.start, 60)
        if not capability and (found := _CAPABILITY.search(page.after(mention.end, 90))):
            capability = int(found[1] or found[3]), int(found[2] or found[4])
        if listed := _INDICES_BEFORE.search(before):
            indices.update(listed[1].split(","))
        elif index := _INDEX_BEFORE.search(before):
            indices.add(index[1])
        elif stated := _COUNT_BEFORE.search(before) or _COUNT_AFTER.match(page.lower, mention.end):
            count = count or COUNT_WORDS.get(stated[1]) or int(stated[1])
    name = max((mention.name for mention in group), key=len)
    return Gpu(name, memory, max(len(indices), count or 0) or None, capability)


def _memory(page: Page, mention: _Mention) -> int | None:
    below = _MEMORY_BELOW.search(page.lower, mention.end, mention.end + 220)
    near = page.lower[mention.start : mention.end] + page.after(mention.end, 32)
    if below and re.fullmatch(r"\d+(?:\.\d+)?", below[1] or below[3]):
        amount, unit = below[1] or below[3], below[2] or below[4]
    elif (stated := _MEMORY.search(near)) and not _OTHER_PART.search(near, 0, stated.start()):
        amount, unit = stated[1], stated[2]
    else:
        return None
    size = int(float(amount) * (2**30 if unit == "g" else 2**20))
    return size if 2**29 <= size <= 300 * 2**30 else None
