"""Lines that remember where they stood in the reporter's text."""

from classifier.cleaning import unify_line_ends

# A line's number, and its text. A line that was added has the number 0.
Row = tuple[int, str]

BLANK: Row = (0, "")


def rows_of(number: int, text: str) -> list[Row]:
    """The lines of a string that stood on one line, with its line ends escaped."""
    return [(number, line) for line in unify_line_ends(text).removesuffix("\n").split("\n")]
