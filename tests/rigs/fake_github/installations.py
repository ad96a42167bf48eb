"""The fake GitHub's installations of the App, one for each owner, and its lists of repositories."""

import itertools
import re

from flask import Blueprint, make_response, request
from flask.typing import ResponseReturnValue

from bot.demo.fake_github.api import Api
from bot.demo.fake_github.replies import page_of, refuse
from bot.demo.fake_github.shapes import Json
from tests.rigs.fake_github.tracker import Repository


class Installations:
    """The App is installed on the repositories that have `has_app`. The first owner has the webhooks' id."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._unused_ids = itertools.count(api.shapes.installation_id)
        self._ids: dict[str, int] = {}
        self._removed: set[int] = set()
        self._suspended: set[int] = set()
        self._tokens: dict[str, int] = {}
        # The owners that are no organisation.
        self.people: set[str] = set()

    def id_of(self, owner: str) -> int:
        if owner not in self._ids:
            self._ids[owner] = next(self._unused_ids)
        return self._ids[owner]

    def install(self, owner: str) -> None:
        self._suspended.discard(self.id_of(owner))
        for repository in self._owned(owner):
            repository.has_app = True

    def suspend(self, owner: str) -> None:
        """Until `install`."""
        self._suspended.add(self._revoke(owner))

    def uninstall(self, owner: str) -> None:
        self._removed.add(self._revoke(owner))
        del self._ids[owner]
        for repository in self._owned(owner):
            repository.has_app = False

    def routes(self) -> Blueprint:
        routes = Blueprint("installations", __name__)
        routes.before_app_request(self._create_token)
        routes.get("/app/installations")(self._installations)
        routes.get("/installation/repositories")(self._granted)
        routes.get("/users/<owner>/repos")(self._public)
        routes.get("/user/repos")(self._private)
        return routes

    def of_organisation(self, owner: str) -> ResponseReturnValue:
        self._api._signed_in()
        return self._list(owner not in self.people, self._owned(owner))

    def _create_token(self) -> ResponseReturnValue | None:
        asked = re.search(r"/app/installations/(\d+)/access_tokens$", request.path)
        number = int(asked[1]) if asked else None
        if number in self._removed:
            refuse(404, "Not Found")
        if number in self._suspended:
            refuse(403, "This installation has been suspended")
        if number is None or number not in (self._api.shapes.installation_id, *self._ids.values()):
            return None
        reply = make_response(self._api.create_token(self._api.shapes.installation_id))
        self._tokens[reply.get_json()["token"]] = number
        return reply

    def _installations(self) -> ResponseReturnValue:
        self._api._require_app()
        one_each = {_owner(r): r for r in self._api.repositories if r.has_app}

        def shape(owner: str) -> Json:
            number = self.id_of(owner)
            suspended_at = "2025-01-01T00:00:00Z" if number in self._suspended else None
            return self._api.shapes.installation(one_each[owner]) | {
                "id": number,
                "suspended_at": suspended_at,
            }

        return page_of(list(one_each), shape)

    def _granted(self) -> ResponseReturnValue:
        self._api._signed_in()
        number = self._tokens.get(self._api.credential()) or refuse(403, "This takes an installation's token")
        granted = [r for r in self._api.repositories if r.has_app and self._ids.get(_owner(r)) == number]
        listed = make_response(page_of(granted, self._api.shapes.full_repository))
        link = {"Link": listed.headers["Link"]} if "Link" in listed.headers else {}
        return {"total_count": len(granted), "repositories": listed.get_json()}, link

    def _public(self, owner: str) -> ResponseReturnValue:
        return self._list(True, self._owned(owner), private=False)

    def _private(self) -> ResponseReturnValue:
        self._api._signed_in()
        return self._list(True, self._api.repositories, private=True)

    def _list(
        self, exists: bool, repositories: list[Repository], private: bool | None = None
    ) -> ResponseReturnValue:
        if not exists or not repositories:
            refuse(404, "Not Found")
        return page_of(
            [r for r in repositories if private in (None, r.private)], self._api.shapes.full_repository
        )

    def _owned(self, owner: str) -> list[Repository]:
        return [r for r in self._api.repositories if _owner(r).lower() == owner.lower()]

    def _revoke(self, owner: str) -> int:
        number = self.id_of(owner)
        for token in [token for token, holder in self._tokens.items() if holder == number]:
            self._api.tokens.pop(token, None)
        return number


def _owner(repository: Repository) -> str:
    return repository.full_name.partition("/")[0]
