"""A table of corrections, as people and spreadsheets save it."""

import re
from collections.abc import Iterator

from bot.cli.table import Row, read_rows

_NUMBER_HEADING = re.compile(r"(?:issue[ _-]?)?(?:number|no\.?|nr\.?|#)|issue", re.IGNORECASE)
# Not "predicted kind" or "bot kind", which may stand beside it.
_KIND_HEADING = re.compile(r"(?:(?:correct|corrected|right|real|true|actual|new)[ _-])?kind", re.IGNORECASE)
_FIGURE = re.compile(r"#?\d[\d.,]*")


def read_corrections(text: str) -> Iterator[tuple[int, str, str]]:
    """Each line's place, number and kind, unchecked. Raises a ValueError that names the line.

    A header says which columns those are, and what stands above it is a title. Without one they come first.
    """
    rows = read_rows(text, _fitness)
    start, columns = next(((i + 1, c) for i, (_, row) in enumerate(rows) if (c := _columns(row))), (0, None))
    if columns is None and rows:
        # Empty columns on the left belong to the sheet's layout.
        first = min(next(index for index, cell in enumerate(row) if cell) for _, row in rows)
        columns = first, first + 1
        # A header in other words, such as "Nummer;Art".
        start = len(rows) > 1 and not re.search(r"\d", "".join(rows[0][1]))
        if start and sum(map(bool, rows[0][1])) > 2:
            raise ValueError(f'line {rows[0][0]}: call two of the columns "number" and "kind"')
    for line, row in rows[start:]:
        if columns and not _columns(row):
            number, kind = (row[index] if index < len(row) else "" for index in columns)
            if not number or not kind:
                raise ValueError(f"line {line}: expected NUMBER,KIND")
            yield line, number, kind


def _fitness(rows: list[Row]) -> int:
    """The right delimiter gives each number a cell of its own, whatever the notes beside it hold."""
    return sum(len(row) > 1 and any(map(_FIGURE.fullmatch, row)) for _, row in rows)


def _columns(row: list[str]) -> tuple[int, int] | None:
    numbers, kinds = (
        [i for i, cell in enumerate(row) if name.fullmatch(cell)] for name in (_NUMBER_HEADING, _KIND_HEADING)
    )
    if numbers and len(kinds) > 1:
        raise ValueError(
            f'the header has both "{row[kinds[0]]}" and "{row[kinds[1]]}": rename the one not meant'
        )
    return (numbers[0], kinds[0]) if numbers and kinds else None
