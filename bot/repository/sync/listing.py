"""Reading a repository's issues or comments in the order of their last change.

GitHub refuses page numbers past a cap, and a post that changes during a sync moves to the end and shifts
every page. So each request asks afresh for what changed since the last post that was read. The next page is
followed only through a crowd of posts that changed in the same second.
"""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import TypeVar

from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.repository.sync.posts import FullComment, FullIssue
from bot.times import timestamp

P = TypeVar("P", FullIssue, FullComment)


def read_on(
    github: GitHub, listing: str, shape: type[P], read_to: int, keep: Callable[[Sequence[P]], None]
) -> tuple[int, bool]:
    """Hand pages to `keep` until one gets past `read_to`. Returns the new time, and whether more follows."""
    first = f"{listing}sort=updated&direction=asc&per_page=100"
    if read_to:
        # GitHub does not say whether `since` takes in its own second.
        first += f"&since={timestamp(datetime.fromtimestamp(read_to - 1, UTC))}"
    page: str | None = first
    while page:
        try:
            posts, following = github.page(page, shape)
        except Refused as error:
            if error.status != 422 or page == first:
                raise
            # One second holds more than GitHub will list. The check of each thread's count finds the rest.
            return read_to + 1, True
        keep(posts)
        if posts and (latest := int(posts[-1].updated_at.timestamp())) > read_to:
            return latest, following is not None
        page = following
    return read_to, False
