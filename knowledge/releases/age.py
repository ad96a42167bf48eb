"""Signs that the code is older than the library that it runs on."""

import re

from classifier.anchors import finder

_MONTH = "january|february|march|april|may|june|july|august|september|october|november|december"
_TIME = rf"(?:spring|summer|autumn|fall|winter|past|20\d\d|{_MONTH})"
# In the reporter's own sentences, in lower case.
_is_said = finder(
    # It has worked.
    r"\bused to (?:work|run|train|be fine|pass)|\b(?:was|were|had been|has been) (?:work|runn|train)ing\b"
    r"|\b(?:worked|ran|trained|passed|got past|was fine|works|runs)\b[^.\n]{0,60}\b"
    rf"(?:before|until|earlier|previously|yesterday|ago|last \w+|old(?:er)?|previous|in (?:the )?{_TIME})\b"
    r"|\b(?:previously|always) (?:work|ran)|\bno longer (?:work|run|train|start|load)|\bstopped working"
    r"|(?:\bnot|n't) (?:work|run|train|start|load|import)\w* (?:\w+ )?any ?more"
    r"|\bstarted (?:to )?(?:fail|crash)"
    r"|\bnow (?:fails|crashes|raises|breaks|refuse)|\bis now (?:refused|rejected)|之前(?:可以|正常|没问题)"
    # The environment is new.
    r"|\b(?:after|since) (?:\w+ ){0,4}(?:updat|upgrad|bump|rebuil|reinstall)|升级"
    r"|\b(?:i|we) (?:just |recently )?(?:upgraded|updated|rebuilt)"
    r"|\b(?:fresh|clean|new|rebuilt) (?:\w+ )?"
    r"(?:install|v?env|virtualenv|image|container|machine|server|cluster)"
    # The code is not.
    r"|\b(?:old(?:er)?|legacy|last year'?s) (?:\w+ )?"
    r"(?:code|script|notebook|repo|tutorial|project|image|env|config|experiment)"
    rf"|\b(?:from|since) last (?:year|month|{_TIME})|\b(?:months?|years?) (?:ago|old)"
    r"|\b(?:no|without(?: any)?) (?:code )?changes\b|(?:\bnot|n't|\bnever) (?:been )?(?:touched|changed)"
    r"|\bunchanged|\bnothing (?:has )?changed|\bpaper'?s? (?:code|repo)"
    r"|\b(?:code|repo\w*|script|implementation)\b[^.\n]{0,40}\b(?:paper|from 20\d\d)\b"
)
# In the error itself.
_ADMITTED = r"no longer|any ?more|(?:been|was|were) (?:removed|dropped|renamed)|is deprecated"


def seems_older(words: str, message: str) -> bool:
    return bool(_is_said(words) or re.search(_ADMITTED, message))
