"""Values stated in words, by the reporter or by a log: "a batch size of 8", "Using 4 dataloader workers"."""

from classifier.lazy_regex import lazy_regex
from classifier.setup.page import Page
from classifier.setup.progress import in_progress_line
from classifier.setup.roles import is_plausible
from classifier.setup.types import Setting, Source
from classifier.setup.values import parse_number

_LINK = (
    r"(?!.?==)(?:[ :=：`*'\"()]|is\b|was\b|of\b|to\b|as\b|at\b|set\b|equals?\b|only\b"
    r"|just\b|even\b|from\b|being\b|per (?:gpu|device)|为|是|设置|设|改|成|调|到){0,12}+"
)
_NUMBER = r"(\d{0,9}\.?\d{1,12}(?:e-?\d{1,2})?)(?![\da-z_%]|\.\d| ?[*/]{1,2} ?\d)"
_STATEMENTS = {
    "batch_size": (r"batch[ _-]sizes?", "batchsize", r"bs(?= ?[=:])", "minibatch[ _-]size"),
    "workers": (r"num[ _-]workers?", r"number of (?:data ?loader )?workers", r"workers(?= (?:to|is)\b)"),
    "learning_rate": (r"learning[ _-]rate", r"lr(?= ?(?:=|of|to|is|为|\d))"),
    "sequence_length": (r"sequence length", r"seq[ _]len(?:gth)?"),
    "image_size": (r"image size", r"input size(?= (?:is|of|to))"),
    "accumulation": (r"gradient accumulation(?: steps)?",),
    "subdivisions": ("subdivisions",),
}
_PATTERNS = {role: tuple(name + _LINK + _NUMBER for name in names) for role, names in _STATEMENTS.items()}
_COUNT_BEFORE = lazy_regex(r"(?<![\w.-])(\d{1,5}) (?:data ?loader |data loading )?$")
_COUNTED = {"workers": r"workers\b", "classes": r"classes\b"}
_NOT_THE_RUN = lazy_regex(
    r"(?:eval|val|valid|validation|test|total|effective|global|target|input|expected|max|maximum)\w{0,5}[ _]"
    r"(?:train )?\(?$|# ?$|def \w+\(|error:|[./_-]$|current $"
)


def read_prose(page: Page, role: str) -> Setting | None:
    """The first value that sentences give for a role, as a setting without a name."""
    for pattern in _PATTERNS.get(role, ()):
        for match in page.find(pattern):
            number = parse_number(match[1])
            if not is_plausible(role, number) or _NOT_THE_RUN.search(page.before(match.start(), 60)):
                continue
            if role != "learning_rate" or not in_progress_line(page.lower, *match.span()):
                return Setting("", number, source=Source.MENTION)
    for match in page.find(_COUNTED[role]) if role in _COUNTED else ():
        count = _COUNT_BEFORE.search(page.before(match.start(), 24))
        if count and is_plausible(role, int(count[1])):
            return Setting("", int(count[1]), source=Source.MENTION)
    return None
