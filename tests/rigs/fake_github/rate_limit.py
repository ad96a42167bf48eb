"""The fake GitHub's primary rate limit. It is off until `limit` is set, as on Enterprise Server."""

import time
from dataclasses import dataclass

from flask import Flask, Response
from flask.typing import ResponseReturnValue


@dataclass
class RateLimit:
    limit: int | None = None
    used: int = 0

    def install(self, app: Flask) -> None:
        app.before_request(self._before)
        app.after_request(self._after)

    def _before(self) -> ResponseReturnValue | None:
        if self.limit is None:
            return None
        self.used += 1
        return ({"message": "API rate limit exceeded"}, 403) if self.used > self.limit else None

    def _after(self, response: Response) -> Response:
        if self.limit is not None:
            if response.status_code == 304:
                self.used -= 1
            response.headers["X-RateLimit-Limit"] = self.limit
            response.headers["X-RateLimit-Remaining"] = max(0, self.limit - self.used)
            response.headers["X-RateLimit-Reset"] = int(time.time()) + 3600
        return response
