"""The fake GitHub's lists of a repository's issues and comments, with GitHub's reported caps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar
from urllib.parse import urlencode

from flask import request
from flask.typing import ResponseReturnValue
from werkzeug.http import http_date

from bot.demo.fake_github.shapes import Json, Shapes
from bot.demo.fake_github.tracker import Comment, tick
from tests.rigs.fake_github.tracker import Issue, Repository

P = TypeVar("P", Issue, Comment)


@dataclass
class Listing:
    shapes: Shapes
    # How many items page numbers reach. Issues can be followed further with the cursor in their next link.
    issue_cap: int = 10_000
    comment_cap: int = 30_000
    # GitHub words `since` as "after", and others find that it takes in its own second.
    since_is_inclusive: bool = True
    # The time in the Date header, which must agree with the times of the posts.
    clock: Callable[[], str] = tick

    def issues(self, repository: Repository) -> ResponseReturnValue:
        state = request.args.get("state", "open")
        present = (issue for issue in repository.issues if issue.is_present)
        issues = [issue for issue in present if state in ("all", issue.state)]
        wanted = set(filter(None, request.args.get("labels", "").split(",")))
        issues = [issue for issue in issues if wanted.issubset(issue.labels)]
        newest_first = request.args.get("direction", "desc") == "desc"
        return self._page(issues, self.shapes.issue, newest_first, self.issue_cap, has_cursor=True)

    def comments(self, repository: Repository) -> ResponseReturnValue:
        homes = {c.id: issue for issue in repository.issues if issue.is_present for c in issue.comments}
        comments = [c for issue in repository.issues if issue.is_present for c in issue.comments]
        newest_first = "sort" in request.args and request.args.get("direction", "desc") == "desc"
        return self._page(
            comments, lambda c: self.shapes.comment(homes[c.id], c), newest_first, self.comment_cap
        )

    def _page(
        self,
        posts: Sequence[P],
        shape: Callable[[P], Json],
        newest_first: bool,
        cap: int,
        has_cursor: bool = False,
    ) -> ResponseReturnValue:
        query = request.args.to_dict()
        size, page = min(int(query.get("per_page", 30)), 100), int(query.get("page", 1))
        since, after = query.get("since", ""), query.get("after") if has_cursor else None
        if not after and page * size > cap:
            return {"message": "Pagination with the page parameter is not supported for large datasets"}, 422

        def cursor(post: P) -> str:
            return f"{post.updated_at if query.get('sort') == 'updated' else post.created_at}-{post.id:012}"

        kept = (
            p for p in posts if p.updated_at > since or (self.since_is_inclusive and p.updated_at == since)
        )
        ordered = sorted(kept, key=cursor, reverse=newest_first)
        if after:
            rest = [p for p in ordered if (cursor(p) < after if newest_first else cursor(p) > after)]
        else:
            rest = ordered[(page - 1) * size :]
        headers = {"Date": http_date(datetime.fromisoformat(self.clock()))}
        if len(rest) > size:
            query |= {"page": str(page + 1)} | ({"after": cursor(rest[size - 1])} if has_cursor else {})
            headers["Link"] = f'<{request.base_url}?{urlencode(query)}>; rel="next"'
        return [shape(post) for post in rest[:size]], headers
