"""Secrets that are known by their own shape: vendors' prefixes, private keys, and the parts of URLs."""

import re
from collections.abc import Iterator

from classifier.credentials.values import Secret, is_generated, is_placeholder
from classifier.credentials.views import View
from classifier.lazy_regex import lazy_regex

_PREFIXES = {
    "age key": "AGE-SECRET-KEY-",
    "Alibaba Cloud key": "LTAI",
    "Anthropic key": "sk-ant-",
    "API key": "csk- sk_ sk-lf-",
    "Artifactory token": "AKCp cmVmdGtu",
    "AWS access key": "AKIA ASIA ABSK bedrock-api-key-",
    "Databricks token": "dapi",
    "DigitalOcean token": "dop_v1_ doo_v1_ dor_v1_",
    "Docker token": "dckr_pat_ dckr_oat_",
    "Fireworks key": "fw_",
    "GitHub token": "github_pat_",
    "GitLab token": "glpat- gldt- glrt- glptt- glcbt- gloas- glagent-",
    "Google key": "AIza GOCSPX-",
    "Grafana token": "glsa_ glc_",
    "Groq key": "gsk_",
    "Hugging Face token": "hf_ api_org_",
    "Jina key": "jina_",
    "Kaggle token": "KGAT_",
    "LangSmith key": "lsv2_pt_ lsv2_sk_",
    # Its base64 begins with {"api_address":
    "Neptune token": "eyJhcGlfYWRkcmVzcyI6",
    "npm token": "npm_",
    "NVIDIA key": "nvapi-",
    "OpenAI key": "sk- sk-proj- sk-svcacct- sk-admin-",
    "OpenRouter key": "sk-or-v1-",
    "Perplexity key": "pplx-",
    "Pinecone key": "pcsk_",
    "Prefect key": "pnu_",
    "PyPI token": "pypi-AgE",
    "Replicate token": "r8_",
    "RunPod key": "rpa_",
    "Sentry token": "sntryu_ sntrys_",
    "Slack token": "xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-",
    "Stripe key": "sk_live_ sk_test_ rk_live_",
    "Tailscale key": "tskey-",
    "Tavily key": "tvly-",
    "Together key": "tgp_v1_",
    "trainmedic runner token": "tmr_",
    "W&B key": "wandb_v1_",
    "xAI key": "xai-",
}
_SORT_OF = {prefix: sort for sort, prefixes in _PREFIXES.items() for prefix in prefixes.split()}
_PREFIXED = lazy_regex(
    f"(?P<prefix>{'|'.join(sorted(_SORT_OF, key=len, reverse=True))})"
    # Some go on in base64, and GitLab's end in a checksum: .01.0w1a2b3c4
    r"(?P<body>[\w-]{16,}+)(?:(?:[+/]++[\w+/]{8,}+)?+=++|(?:\.[a-z]{0,9}+\d\w*+)++)?+",
    re.ASCII,
)
# Not hf_cache_0a1b…, nor xai-run-2025-01-02: a name has words in lower case, and no long part.
_BODY = lazy_regex(r"(?:[a-z]{2,5}\d{0,2}-)?[A-Za-z\d]{20}|[A-Z\d]{16}$|\d{10,13}-\w{10}")
_CAMEL_CASE = lazy_regex(r"(?:[A-Z]?[a-z]{3,12}+(?![a-z])){3,}+\d{0,2}(?![^_-])")
_MIXED_CASE = lazy_regex(r"(?=.*[a-z]).*[A-Z]")

# Line breaks, and the marks of a Markdown quote.
_GAP = r"[\s>]*+"
_BASE64 = "[A-Za-z0-9+/=]"
_PRIVATE_KEY = (
    r"-----BEGIN [A-Z0-9 ]{0,12}PRIVATE KEY(?: BLOCK)?-----"
    rf"(?:{_GAP}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n]{{1,80}}+|{_BASE64}{{16,}}+)"
    # A line with a log's prefix.
    rf"|\r?\n.{{1,100}}? {_BASE64}{{60,}}+)++"
    rf"(?:(?:(?:{_GAP}{_BASE64}{{1,15}}+){{0,2}}{_GAP}|(?:\r?\n.{{0,170}}?){{1,2}})"
    r"-----END [A-Z0-9 ]{11,30}-----)?"
)

_Rule = tuple[str, str, re.Pattern[str]]


def _rules(*rules: tuple[str, str, str]) -> list[_Rule]:
    """Each is the sort, plain text without which there is no match, and the pattern.

    Its group `secret` is masked, or else all of it.
    """
    return [(sort, needle, lazy_regex(pattern, re.ASCII)) for sort, needle, pattern in rules]


_IN_ANY_TEXT = _rules(
    ("private key", "PRIVATE KEY", _PRIVATE_KEY),
    ("password", "@", r"""://[^\s/:'"]{0,100}+:(?P<secret>[^\s/?'"\[]{1,300})@(?!sha256:)(?=[\w\[])"""),
    # With a slash in it, which must not be a port and a path.
    (
        "password",
        "@",
        r"://[\w-]{1,100}+:(?!\d++/)(?P<secret>[\w+=]{0,100}+/[\w+/=]{1,100}+)@(?!sha256:)(?=\w)",
    ),
    # A header that is printed with no colon.
    (
        "authorization header",
        "uthorization ",
        r"uthorization (?:Bearer|Basic) (?P<secret>(?![A-Z]?[a-z]+\b)[\w+/~.=-]{8,}+)",
    ),
    # ...&X-Amz-Signature=, &X-Goog-Signature=, &Signature=, and Azure's &sig=
    ("URL signature", "&", r"ig(?<=[?&;-][Ss]ig)(?:nature)?=(?P<secret>[\w%+/~=-]{16,}+)"),
)
_AMONG_ODD_WORDS = _rules(
    # These two are found inside a word too. An installation token may be ghs_APPID_JWT, of any length.
    ("GitHub token", "_", r"gh(?:s_\d{1,12}_[\w.-]{20,}+|[pousr]_[A-Za-z0-9]{20,}+)"),
    ("Hugging Face token", "_", r"hf_[A-Za-z0-9]{30,40}(?=hf_|\W|$)"),
    ("Google token", "ya29.", r"ya29\.[\w.-]{20,}+"),
    ("JSON web token", "J", r"eyJ(?<![\w-]eyJ)[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{8,}+"),
    ("Vault token", "hvs.", r"hvs\.[\w-]{24,}+"),
    ("SendGrid key", "SG.", r"SG\.[\w-]{22}\.[\w-]{43}"),
    ("ModelScope token", "ms-", r"ms-(?<![\w-]ms-)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"),
    ("OpenShift token", "~", r"sha256~[\w-]{43}"),
    ("Azure secret", "Q~", r"(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}"),
    # The secret half, beside the key's id.
    ("AWS access key", "AKIA", r"""AKIA[A-Z0-9]{16}[\s"',:|]{1,8}+(?P<secret>[\w+/]{40})(?![\w+/])"""),
    ("Telegram token", ":AA", r":(?<=\d{8}:)(?P<secret>AA[\w-]{33})"),
    ("Slack webhook", "hooks.slack", r"hooks\.slack\.com/(?:services|triggers)/(?P<secret>[TE][\w/]{20,}+)"),
    # Discord's, Teams' and Feishu's
    ("webhook", "hook", r"hook(?:s/\d{15,20}|(?<=/v2/hook)|(?<=IncomingWebhook))/(?P<secret>[\w/-]{30,}+)"),
    # https://TOKEN@host, as git takes it
    ("token", "@", r"://(?P<secret>[A-Za-z0-9]{32,200}+)(?::|:x-oauth-basic)?@"),
    # Anaconda's channels
    ("token", "/t/", r"/t/(?P<secret>\w\w-[0-9a-f-]{36})/"),
)

SORTS = frozenset({*_PREFIXES, *(sort for sort, _, _ in _IN_ANY_TEXT + _AMONG_ODD_WORDS)})


def find(view: View) -> Iterator[Secret]:
    text = view.text
    for sort, needle, pattern in _IN_ANY_TEXT + (_AMONG_ODD_WORDS if view.odd_words else []):
        if needle in text:
            for match in pattern.finditer(text):
                group = match.lastgroup or 0
                if sort == "private key" or not is_placeholder(match[group]):
                    yield Secret(*match.span(group), sort)
    position = 0
    for start, _ in view.odd_words:
        if start >= position and (token := _PREFIXED.match(text, start)):
            position = token.end()
            if _is_body(token["body"][:200]):
                yield Secret(start, position, _SORT_OF[token["prefix"]])


def _is_body(body: str) -> bool:
    if _BODY.match(body):
        return not is_placeholder(body) and not _CAMEL_CASE.match(body)
    return bool(_MIXED_CASE.match(body)) and is_generated(body, shortest=16)
