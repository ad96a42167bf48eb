"""The rows of a table, as people and spreadsheets save it."""

import csv
import io
from collections.abc import Callable

_DELIMITERS = ",;\t|"

# Its line, and its cells.
Row = tuple[int, list[str]]


def read_rows(text: str, fitness: Callable[[list[Row]], int]) -> list[Row]:
    """By the delimiter that gives the fittest rows. Raises a ValueError that names the line."""
    return max((_rows(text, delimiter) for delimiter in _DELIMITERS), key=fitness)


def _rows(text: str, delimiter: str) -> list[Row]:
    """Those that hold anything, apart from the line with which Excel names the delimiter."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num}: {error}") from None
    return [(line, row) for line, row in rows if any(row) and not row[0].startswith("sep=")]
