"""How many archived threads of each kind were opened in each month."""

from collections import Counter

import sqlalchemy as sa

from knowledge.archive.tables import search_entries, threads
from knowledge.learning.tables import corrections


def kinds_by_month(connection: sa.Connection, repository: str | None) -> Counter[tuple[str, str]]:
    """By "2024-05" and kind. The month is empty for an undated thread. A maintainer's correction counts."""
    entries = search_entries.c
    month = sa.func.substr(entries.created_at, 1, 7).label("month")
    is_here = entries.repository == repository.lower() if repository else sa.true()
    counted = sa.select(month, entries.kind, sa.func.count()).where(is_here).group_by("month", entries.kind)
    counts = Counter({(when, kind): count for when, kind, count in connection.execute(counted)})
    is_its = (threads.c.repository == corrections.c.repository) & (threads.c.number == corrections.c.number)
    corrected = sa.select(month, entries.kind, corrections.c.kind).select_from(
        corrections.join(threads, is_its).join(search_entries)
    )
    for when, guessed, kind in connection.execute(corrected.where(is_here)):
        counts[when, guessed] -= 1
        counts[when, kind] += 1
    return +counts
