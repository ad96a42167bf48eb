"""The fields of a report that the TF-IDF model reads. Training and inference both come through here."""

from collections.abc import Sequence

from classifier.hashing import phrases, words
from classifier.lazy_regex import lazy_regex
from classifier.logs.types import LoggedError
from classifier.report import Report

# Each field is scaled to this length, so that a long one cannot drown a short one.
FIELD_WEIGHTS = {
    "error": 0.7,
    "message": 0.5,
    "letters": 0.9,
    "frames": 0.65,
    "others": 0.35,
    "title": 0.6,
    "prose": 0.6,
    "form": 0.3,
    "anywhere": 0.7,
    "all": 0.7,
}

_QUOTED = lazy_regex(r"'[^' ]{1,80}'|\"[^\" ]{1,80}\"")
_PATH = lazy_regex(r"(?:[A-Za-z]:)?(?:[\w.~+-]{0,60}[/\\]){2,30}")
_NUMBER = lazy_regex(r"\d+")
_END_CHARACTERS = 1500
_ERROR_CHARACTERS = 260
_PROSE_CHARACTERS = 1500


def fields(report: Report) -> dict[str, list[str]]:
    """The terms of each field."""
    root = report.root
    message = _without_folders(root.message, " path ") if root else ""
    error = phrases(message[:_ERROR_CHARACTERS])
    title = phrases(report.title[:200])
    prose = phrases(report.prose[:_PROSE_CHARACTERS])
    others = [
        word for other in report.errors[1:4] for word in phrases(_without_folders(other.message[:160], " "))
    ]
    return {
        "error": error,
        # With names blanked, one message of a library looks the same in every project.
        "message": [*phrases(_QUOTED.sub(" name ", message[:600])), *_stems(error)],
        "letters": _letter_runs(f"{message[:160]} {report.title[:100]}"),
        "frames": _frame_terms(root) if root else [],
        "others": others,
        "title": title,
        "prose": prose,
        "form": _form(report),
        # Reporters move the same words between the title, a sentence and the log.
        "anywhere": [*error, *title, *title, *_stems(title), *(term for term in prose if " " not in term)],
        "all": words(f"{report.text[:_END_CHARACTERS]} {report.text[_END_CHARACTERS:][-_END_CHARACTERS:]}"),
    }


def _without_folders(text: str, instead: str) -> str:
    return _PATH.sub(instead, text) if "/" in text or "\\" in text else text


def _letter_runs(text: str) -> list[str]:
    """Runs of four characters survive typos, inflections and words that are run together."""
    text = _NUMBER.sub("0", text.lower())
    return [text[start : start + 4] for start in range(len(text) - 3)]


def _stems(terms: Sequence[str]) -> list[str]:
    return [f"{term[:5]}-" for term in terms if len(term) >= 5 and " " not in term]


def _frame_terms(error: LoggedError) -> list[str]:
    terms = []
    for frame in error.frames[-12:]:
        terms += words(" ".join([*frame.path.rsplit("/", 2)[-2:], frame.function]))
    for frame in error.frames[-2:]:
        terms += [f"in {frame.function}", *(f"code {word}" for word in words(frame.code))]
    return terms


def _form(report: Report) -> list[str]:
    root = report.root
    form = [f"prose {len(report.prose).bit_length() // 2}", f"errors {min(len(report.errors), 3)}"]
    form += ["picture"] * report.has_picture + ["output"] * bool(report.output)
    if report.exit:
        form.append(f"exit {report.exit.signal}")
    if not root:
        return [*form, "no error", *["only a picture"] * report.has_picture]
    kind_of_error = root.message.partition(":")[0].rpartition(".")[2][:40]
    form += [f"sign {root.sign}", f"score {min(max(int(root.score) // 2, -1), 3)}"]
    form += [f"class {kind_of_error}"] * (root.sign == "exception")
    form += ["messenger"] * root.is_messenger + ["in a sentence"] * root.in_prose
    if root.frames:
        form.append(
            "raised in the project" if report.project_frame == root.frames[-1] else "raised in a library"
        )
    return form
