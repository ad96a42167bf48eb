"""The operating system, as stated or as paths give it away."""

from classifier.lazy_regex import lazy_regex
from classifier.setup.page import Page

_NAMES = {
    "linux": r"linux|ubuntu|ubantu|centos|debian|red ?hat|rhel|fedora|manjaro|suse|colab|kaggle|wsl",
    "windows": r"(?<!sliding )windows|win ?(?:7|8|10|11)\b",
    "macos": r"mac ?os|os ?x\b|macbook|darwin|mac\b",
}
_ANY_NAME = lazy_regex("|".join(f"(?<![a-z])(?P<{system}>{names})" for system, names in _NAMES.items()))
# "OS: Ubuntu", "**OS Platform and Distribution**: Windows 10", "### Operating System\n\nmacOS"
_ANSWER = r"[ *`'\"]{0,4}+(?:[:：|]|\n)\W{0,12}+(.{1,60})"
_FIELDS = (
    r"os(?: platform| version| type| name)?(?: and (?:distribution|version))?" + _ANSWER,
    r"operating system(?: and version)?" + _ANSWER,
    r"platform" + _ANSWER,
    r"system(?: version)?" + _ANSWER,
)
_MENTIONS = {
    "linux": ("ubuntu", "linux(?!-gnu)", "centos", "debian", "rhel", "redhat", "fedora", "manjaro", r"wsl"),
    "windows": (r"windows(?<!sliding windows)(?! (?:size|of)\b)", r"win ?(?:7|8|10|11)\b"),
    "macos": ("macos", "mac", "osx", r"os x\b", "macbook", "darwin", "macosx"),
}
_DRIVE = lazy_regex(r":(?<=\b[c-z]:)(?:\\{1,2}[\w$]{2}|/[a-z]\w{0,40}+[/ ])")
_MAC_PATHS = ("/library/frameworks/", "/opt/homebrew/", "/usr/local/cellar/", ".dylib", "/applications/")
_MAC_HOME = lazy_regex(r"/Users/(?<![\w:]/Users/)")
_LINUX_PATH = lazy_regex(
    r"/(?<![\w.:/~]/)(?:home\d?|usr|root|opt|mnt|content|media|workspace|kaggle|scratch|data\d?)/"
)
_LINUX_SIGNS = ("colab", r"linux-gnu", r"dist-packages", r"so\.\d")


def read_system(page: Page) -> str | None:
    """ "linux", "windows" or "macos": a form's answer first, then paths, then a mention."""
    for field in _FIELDS:
        for answer in page.find(field, 6):
            if name := _ANY_NAME.search(answer[1]):
                return "linux" if "wsl" in answer[1] else name.lastgroup
    if _DRIVE.search(page.lower) or page.first(r"site-packages\\"):
        return "windows"
    if _MAC_HOME.search(page.text) or any(path in page.lower for path in _MAC_PATHS):
        return "macos"
    if page.first("home/"):
        return "linux"
    named = [(match.start(), system) for system, names in _MENTIONS.items() if (match := page.first(*names))]
    if named:
        return min(named)[1]
    if _LINUX_PATH.search(page.lower) or page.first(*_LINUX_SIGNS):
        return "linux"
    # Macs have no CUDA, and Windows has no `lib/python3.x`.
    if page.first(r"lib/python\d") and page.first("cuda", "gpus", "gpu", "data_parallel", "nccl"):
        return "linux"
    return None
