"""What the reporter's own sentences show: what they have tried, and how much they know."""

import re
from functools import cached_property
from itertools import pairwise

from classifier.anchors import Families, finder

_PROSE_LIMIT = 8000
_TEXT_LIMIT = 30_000

_SENTENCE_END = re.compile(r"(?<=[.!?])\s|[\n。！？]")
_tells_an_attempt = finder(
    r"\btried\b|\btrying (?:to )?(?:reduc|lower|set|chang)|even (?:with|when|if|after|though|at)"
    r"|already|still|no matter|(?:did|does)(?: not|n'?t) (?:help|work|fix|solve)|change[sd] nothing"
    r"|no (?:luck|effect|avail|difference)|same (?:error|problem|issue|result)"
    r"|\bi(?:'ve| have| also| had){0,2} (?:reduced|lowered|decreased|halved|disabled|turned off|restarted"
    r"|rebooted|re-?(?:installed|downloaded|built|compiled))\b|regardless|persists|in vain|without success"
    r"|\bi(?:'ve| have)? (?:enabled|turned on)\b"
    r"|\b(?:is|are) (?:both )?(?:on|off|enabled|disabled)(?:[,.;]|$)"
    r"|(?:also|too) (?:fails|crashes|happens)|(?:fails|crashes|happens)\b.{0,50}\b(?:too|as well)\b"
    r"|试过|试了|尝试|已经|还是|仍然|依然|也不行|也会|也是|没有?用[，,]?$|无效"
)
# The outcome of what the sentence before it tells: "It did not help."
_OUTCOME = re.compile(
    r"\W{0,3}(?:(?:but|however|unfortunately|and|it|this|that|the|i|got|get|with)\W{1,3}){0,4}"
    r"(?:still\b|(?:did|does)(?: not|n'?t) (?:help|work|fix|solve|change)|made no difference|nothing change"
    r"|no (?:luck|effect|change|difference)|same (?:error|problem|issue|result|thing)"
    r"|(?:error|problem|issue) (?:persists|remains|is still)|但?是?(?:还是|仍然|依然))"
)
# Its items are often too short to be taken for sentences.
_LIST_OF_ATTEMPTS = re.compile(
    r"\btried\b[^\n.]{0,50}\n{1,3}((?: {0,4}(?:[-*+]|\d[.)]) [^\n]{1,300}(?:\n{1,2}|$)){1,12})"
)
# "Training freezes", "the process is killed", "it runs out of memory"
_tells_a_failure = finder(
    r"\b(?:crash(?:es|ed)|segfault(?:s|ed)|hangs|freezes|(?:is|keeps?) (?:crashing|hanging|freezing))\b"
    r"|\b(?:training|process|program|script|job|run|kernel|python|machine|computer|server|it)"
    r"(?: (?:just|always|then|suddenly|simply|randomly|sometimes|is|was|gets|got|stays)){0,2} "
    r"(?:hung|froze|die[sd]|killed|stuck|lock(?:s|ed) up|(?:quits?|exits?) unexpectedly"
    r"|(?:runs|ran|goes|went) (?:out of (?:\w{1,6} )?memory|oom))\b"
    r"|\bloss (?:\w{1,10} ){0,2}(?:becomes|became|goes|went|turns|blows up|explodes) (?:to )?(?:nan|inf)\b"
    r"|(?<!不会)(?<!避免)(?:卡住|卡死|崩溃)"
)
_tells_of_no_gpu = finder(
    r"(?<!sees )(?<!finds )(?<!found )(?<!shows )(?<!detects )\bno (?:nvidia |cuda |dedicated )?"
    r"(?:gpu|graphics card)s?\b"
    r"(?! (?:is |was |are )?(?:found|detected|available|usage|used|being|memory|support|util))"
    r"|(?<!you )\b(?:do|does)(?: not|n'?t) (?:have|own) (?:an? |any )?(?:nvidia |cuda )?(?:gpu|graphics card)"
    r"(?! (?:support|memory|version|driver))"
    r"|(?<!with and )(?<!with or )(?<!works )without (?:an? |any )?(?:nvidia )?gpu(?! (?:support|accel))"
    r"|cpu[ -]only (?:machine|laptop|server|pc|computer|instance)"
    r"|\b(?:only have|(?:have|has|with) only) (?:an? |the )?cpus?\b(?! version)"
    r"|\b(?:have|has|using|use) (?:only )?(?:an? )?(?:integrated|intel|amd|radeon) (?:\w{1,12} ){0,2}"
    r"(?:graphics|gpu|card)\b"
    r"|(?:没有|无)(?:gpu|n卡|独立?显|显卡)(?!.{0,2}(?:占用|使用|驱动|版))|只有cpu|inte[lr]的?(?:核显|显卡)"
)
_NVIDIA_CARD = re.compile(r"\b(?:[rg]tx|geforce|tesla|quadro|titan)")
_SUPPOSING = re.compile(
    r"\b(?:if|whether|would|could|should|might|in case|avoid|prevent|never|no longer)\b|如果"
)
_SIGNS = {
    "found the fix": r"\bi (?:have )?(?:fixed|solved|resolved) (?:it|this|the \w+) by"
    r"|(?<!what )\bthe (?:fix|solution) (?:is|would be)\b|\b(?:can|could|should) be (?:fixed|solved) by"
    r"|\bline \d+[^\n.]{0,60} should (?:be|read)|\bi (?:have )?found (?:a|the) (?:solution|fix|workaround)\b"
    r"|\bworkaround\b|\b(?:fixes|fixed|solves|solved) (?:it|this|the (?:issue|problem|error))\b"
    r"|\b(?:proposed|possible|suggested|simple|easy|quick) (?:fix|solution)",
    "found the fault": r"\b(?:bug|problem|issue|culprit|typo) (?:is|lies|seems to be) (?:in|on|at|that)\b"
    r"|\b(?:this (?:is happening|happens|is),? because|the (?:root )?(?:cause|reason) is)\b"
    r"|\b(?:is|was) caused by\b|\bi (?:think|believe|suspect|guess|noticed|found) (?:that|this|it|the)\b"
    r"|\b(?:it )?(?:seems|looks like|appears) (?:that|like|to be)\b",
    "offers a patch": r"\b(?:submit|open|send|make|raise|create) a (?:pr|pull request|patch)\b",
    "says what should be": r"\b(?:we|it|this|code) should\b|\bshould (?:be|not|probably)\b"
    r"|\bwe (?:need|could|can)\b",
    "asks for help": r"\b(?:please|pls|plz) help|\bhelp me\b"
    r"|\bhow (?:can|do|to|should) (?:i )?(?:fix|solve|resolve)"
    r"|\bany (?:ideas?|suggestions?|help|advice)\b|\bwhat (?:should|can) i do\b"
    r"|\bnew to\b|\bbeginner|请问|怎么|如何",
    "uses own data": r"\b(?:my|our) (?:own|custom) \w*data|\bcustom data|\bown data|自己的数据",
    "says it worked before": r"\bused to work|\bworked (?:\w+ )?(?:before|until|fine)|\bregression\b"
    r"|\b(?:after|since) (?:a |the |i |we )?(?:git pull|pull|updat|upgrad)",
    "says it works elsewhere": r"\b(?:works?|runs?) (?:fine|well|ok|correctly|normally|perfectly)\b",
}
# Narrower than the sign "found the fix", since it silences advice.
_gives_the_fix = finder(
    r"\b(?:i|we)(?: have|'ve)? (?:fixed|solved|resolved) (?:it|this|the \w+)(?: \w+)? by\b"
    r"|\b(?:fix|solution|workaround) (?:is|would be|was) (?:just |simply )?(?:to (?!be\b)|\w+ing\b)"
    r"|\b(?:can|could|should) be (?:easily )?(?:fixed|solved) by\b"
    r"|^\W*(?:\w+ly )?(?!\w*thing)\w+ing\b.{1,200} "
    r"(?:fixes|solves|resolves) (?:it|this|the (?:issue|problem|error))\b"
    r"|\b(?:after|once|when) i (?:changed|replaced|removed|deleted|added|installed|(?:up|down)graded)\b"
    r".{1,150}\b(?:it|this|issue|problem|error) "
    r"(?:(?:was|is|got) (?:resolved|solved|fixed|gone)|went away|disappeared)"
    r"|^\W*(?:edit\W+|update\W+)?(?:solved|fixed|resolved) (?:it |this )?by \w+ing\b"
    r"|\b(?:opened|submitted|created|sent) a (?:pr|pull request|patch)\b"
    r"|\bi(?:'ll| will) (?:submit|open|send) a (?:pr|pull request|patch)\b"
)
_IN_DOUBT = re.compile(
    r"\b(?:not?|but|however|maybe|perhaps|if|whether|what|how|tried|says?|said|suggest\w*|think|another)\b"
    r"|n't\b|\?"
)
_STILL_STUCK = re.compile(
    r"\b(?:but|however|now|then|still|another)\b[^\n.]{0,60}(?:error|fail|crash|problem)"
)
_SENTENCES = re.compile(r"(?:[^\n.!?]|[.!?](?=\S))++[.!?]?")
_SIGN_FAMILIES = Families(_SIGNS.items())


class Reporter:
    def __init__(self, title: str = "", prose: str = "", text: str = "") -> None:
        self._text = text
        self.words = f"{title}\n{prose[:_PROSE_LIMIT]}".lower()

    @cached_property
    def attempts(self) -> str:
        """The sentences in which they say what they tried, in lower case."""
        told = [
            sentence
            for sentence, after in pairwise([*self._sentences, ""])
            if _tells_an_attempt(sentence) or _OUTCOME.match(after)
        ]
        lower = self._text[:_TEXT_LIMIT].lower()
        return "\n".join(told + _LIST_OF_ATTEMPTS.findall(lower) if "tried" in lower else told)

    @cached_property
    def has_no_nvidia_gpu(self) -> bool:
        return _tells_of_no_gpu(self.words) and not _NVIDIA_CARD.search(self.words)

    @cached_property
    def tells_of_a_failure(self) -> bool:
        """They say that their run died or stalled, and do not just suppose it."""
        return any(_tells_a_failure(one) and not _SUPPOSING.search(one) for one in self._sentences)

    @cached_property
    def has_given_the_fix(self) -> bool:
        """They say what mends it, and nothing after that shows that they are still stuck."""
        end = 0
        for sentence in _SENTENCES.finditer(self.words):
            if _gives_the_fix(sentence[0]) and not _IN_DOUBT.search(sentence[0]):
                end = sentence.end()
        return bool(end) and "asks for help" not in self.signs and not _STILL_STUCK.search(self.words, end)

    @cached_property
    def signs(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in _SIGN_FAMILIES.matches(self.words)))

    @cached_property
    def _sentences(self) -> list[str]:
        return [sentence for sentence in _SENTENCE_END.split(self.words) if sentence.strip()]
