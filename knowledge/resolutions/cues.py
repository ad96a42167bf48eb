"""What a sentence does in a conversation about a fault, told from its wording in English or Chinese."""

import re
from functools import cache
from importlib import resources

import yaml

_PART = re.compile(r"<([a-z]+)>")
_HAN = re.compile(r"[\u4e00-\u9fff]")
_NEGATED = re.compile(r"(?<=[a-z])n't")
_QUESTION = re.compile(
    r"[?？]|[吗么呢嘛][。，, ]?$|^(?:@\S+ )?(?:hi,? ?)?(?:how|what|which|why|have you|did you|do you) "
)
# "Let me know if it works" and "reopen if it still fails" report nothing.
_WISH = re.compile(
    r"\b(?:if|whether|hope|hopefully|should|will|would|may|might|in case)\b[^,.]{0,40}$|如果|是否|希望|若"
)
_OUTCOMES = ("success", "failure", "own fix", "solved by")
_GOOD_NEWS = {"success", "own fix", "solved by", "shipped"}


def cues_of(sentence: str) -> frozenset[str]:
    text = _NEGATED.sub(" not", sentence.lower().replace("’", "'"))
    patterns = cue_patterns("english") + (cue_patterns("chinese") if _HAN.search(text) else [])
    starts = {cue: match.start() for cue, pattern in patterns if (match := pattern.search(text))}
    cues = {cue for cue, start in starts.items() if not (cue in _OUTCOMES and _WISH.search(text, 0, start))}
    if _QUESTION.search(text):
        cues = cues - _GOOD_NEWS | {"question"}
    # "Same error here: it works on one GPU, but still fails on two" is no success.
    if "failure" in cues and ("same" in cues or starts["failure"] < starts.get("success", len(text)) + 12):
        cues -= _GOOD_NEWS
    if "promise" in cues:
        cues.discard("advice")
    return frozenset(cues)


@cache
def cue_patterns(language: str) -> list[tuple[str, re.Pattern[str]]]:
    lexicon = yaml.safe_load((resources.files(__package__) / "cues.yaml").read_bytes())
    start = "(?<![a-z])" if language == "english" else ""
    return [
        (
            cue,
            re.compile(
                _PART.sub(lambda part: lexicon["parts"][part[1]], f"{start}(?:{'|'.join(by[language])})")
            ),
        )
        for cue, by in lexicon["cues"].items()
    ]
