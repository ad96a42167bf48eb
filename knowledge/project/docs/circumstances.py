"""Whether a report shows the circumstances that a section of documentation is about."""

import re
from functools import cached_property

from classifier.report import Report
from knowledge.project.docs.troubles import Trouble
from knowledge.project.quotes import stems_of, words_of

_SENTENCE = re.compile(r"(?<=[.!?])\s+|[。\n]")


def _pairs(*pairs: tuple[str, str]) -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    """How documentation says it, and how a report shows it."""
    return [(re.compile(said), re.compile(shown)) for said, shown in pairs]


# "Out of memory while exporting" does not speak of every lack of memory.
_ACTIVITIES = _pairs(
    (r"\bdownloading", "download"),
    (r"\bloading", r"\bload"),
    (r"\b(?:compiling|building|installing|compilation|installation)", "compil|build|install"),
    (r"\b(?:evaluat|validat)", "eval|valid"),
    (r"\b(?:inference|predict|serving|generating)", "infer|predict|serv|generat"),
    (r"\b(?:saving|exporting|merging)", "sav(?:e|ing)|export|merg"),
)
_PLATFORMS = _pairs(
    (r"\bwindows\b", r"windows|\bwin(?:10|11|32|64|error)|\b[c-f]:[\\/]"),
    (r"\b(?:mac|macos|osx|apple|mps)\b", r"\bmac|osx|apple|\bmps\b|darwin|homebrew"),
    (r"\b(?:rocm|amd)\b", r"rocm|\bamd\b|\bhip\b"),
    (r"\b(?:docker|containers?)\b", r"docker|container|kubernetes|\bk8s|/workspace"),
    (r"\b(?:kubernetes|k8s)\b", r"kube|\bk8s|\bpods?\b"),
    (r"\b(?:ascend|npu)\b", r"ascend|\bnpu"),
    (r"\bcolab\b", r"colab|/content/"),
    (r"\bslurm\b", r"slurm|sbatch|srun"),
    *((rf"\b{name}\b", rf"\b{name}") for name in ("wsl", "tpu", "xpu", "jetson", "android", "spark")),
)
# Words of a heading that narrow nothing.
_FILLER = stems_of(
    words_of(
        """process program job script code command everything seems appears just randomly sometimes suddenly
        forever indefinitely always keeps happens crash crashes hang stuck freeze deadlock stall core dumped
        fix solve resolve debug debugging handle deal avoid troubleshooting diagnose common known possible
        slow message help q faq similar etc am m experience runtimeerror oserror windows linux mac macos
        docker container colab slurm wsl gets goes becomes"""
    )
)
# "During preprocessing, training or inference" is as good as always.
_ALTERNATIVES = re.compile(r"\b(?:\w++, ){0,5}\w++,? (?:or|and) \w++")
_FILE_OR_LIBRARY = re.compile(r"\b[a-z]\w+\.(?:dll|so|exe)\b|\blib(?!rar)[a-z]\w+")


class Circumstances:
    """What a report shows of where and when it failed."""

    def __init__(self, report: Report, project: str) -> None:
        self._project = re.sub(r"[\W_]", "", project.lower().rpartition("/")[2])
        self._report = report
        self._near: dict[Trouble, frozenset[str]] = {}

    def shows_any(self, words: frozenset[str]) -> bool:
        return any(word in self._text for word in words)

    def shows_all(self, words: frozenset[str]) -> bool:
        return all(word in self._text for word in words)

    def is_on_platform(self, text: str) -> bool:
        """False when a heading or path names a platform, library or program that the report does not."""
        text = text.lower()
        named = [shown for said, shown in _PLATFORMS if said.search(text.replace("_", " "))]
        if named and "linux" not in text and not any(shown.search(self._text) for shown in named):
            return False
        return all(name in self._text for name in _FILE_OR_LIBRARY.findall(text.rpartition("/")[2]))

    def activity_fit(self, phrase: str) -> int:
        """-1 when the phrase names an activity that the report lacks, 1 when it has it, else 0."""
        activities = [shown for said, shown in _ACTIVITIES if said.search(phrase)]
        if not activities or "train" in phrase:
            return 0
        seen = f"{self._failure} {self._report.prose[:3000].lower()} {self._report.phase}"
        return 1 if any(shown.search(seen) for shown in activities) else -1

    def particulars_fit(self, trouble: Trouble, phrase: str) -> int:
        """The same for whatever else the phrase says: "hangs" at "the end of the first epoch"."""
        phrase = _ALTERNATIVES.sub(lambda listed: "" if "train" in listed[0] else listed[0], phrase)
        # Chinese has no spaces to tell its words by, so it narrows nothing.
        rest = re.sub(r"[^\x00-\x7f]", " ", re.sub(rf"\w*(?:{trouble.said})\w*", " ", phrase))
        if not (particulars := stems_of(w for w in words_of(rest) if w not in self._project) - _FILLER):
            return 0
        if trouble not in self._near:
            sentences = _SENTENCE.split(self._report.prose[:3000].lower())
            telling = " ".join(sentence for sentence in sentences if re.search(trouble.said, sentence))
            text = f"{self._failure} {telling}"
            self._near[trouble] = stems_of(words_of(f"{text} {text.replace('_', ' ')}"))
        return 1 if len(particulars & self._near[trouble]) > len(particulars) / 2 else -1

    @cached_property
    def _text(self) -> str:
        return self._report.lower[:30_000]

    @cached_property
    def _failure(self) -> str:
        root = self._report.root
        failure = f"{root.message[:1000]} {root.trace[-3000:]}" if root else ""
        return f"{self._report.title} {failure}".lower()
