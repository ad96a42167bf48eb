"""The stand-in's branches, tags, pull requests and tarballs."""

import hashlib
import io
import secrets
import tarfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from flask import Blueprint, abort, make_response
from flask.typing import ResponseReturnValue

from bot.demo.fake_github.history import History
from bot.demo.fake_github.shapes import Shapes
from bot.demo.fake_github.tracker import Repository

Files = Mapping[str, bytes]


@dataclass
class Commits:
    shapes: Shapes
    # Finds a repository by its owner and name, or refuses the request.
    find: Callable[[str, str], Repository]
    _files: dict[str, Files] = field(default_factory=dict)
    # By repository id and "heads/NAME", "tags/NAME" or "pull/NUMBER".
    _refs: dict[tuple[int, str], str] = field(default_factory=dict)
    _downloads: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.history = History(
            self.shapes, self.find, lambda repository: self.push(repository, "heads/main", {})
        )

    def push(self, repository: Repository, ref: str, changes: Files) -> str:
        """Point a ref at the default branch's files with these changes, and return the commit."""
        files = repository.files | dict(changes)
        commit = hashlib.sha1(repr(sorted(files.items())).encode()).hexdigest()
        self._files[commit], self._refs[repository.id, ref] = files, commit
        return commit

    def routes(self) -> Blueprint:
        routes, repository = Blueprint("commits", __name__), "/repos/<owner>/<name>"
        routes.get(f"{repository}/git/ref/<path:ref>")(self._ref)
        routes.get(f"{repository}/git/tags/<tag>")(self._tag)
        routes.get(f"{repository}/pulls/<int:number>")(self._pull_request)
        routes.get(f"{repository}/tarball/<commit>")(self._tarball)
        routes.get("/codeload/<secret>")(self._download)
        routes.register_blueprint(self.history.routes())
        return routes

    def _ref(self, owner: str, name: str, ref: str) -> ResponseReturnValue:
        repository = self.find(owner, name)
        self.push(repository, "heads/main", {})
        commit = self._commit(repository, ref)
        # Every tag is an annotated one, whose own hash is its commit's, backwards.
        kind, sha = ("tag", commit[::-1]) if ref.startswith("tags/") else ("commit", commit)
        return {"ref": f"refs/{ref}", "object": {"type": kind, "sha": sha}}

    def _tag(self, owner: str, name: str, tag: str) -> ResponseReturnValue:
        self.find(owner, name)
        return {"sha": tag, "object": {"type": "commit", "sha": tag[::-1]}}

    def _pull_request(self, owner: str, name: str, number: int) -> ResponseReturnValue:
        return {"number": number, "head": {"sha": self._commit(self.find(owner, name), f"pull/{number}")}}

    def _tarball(self, owner: str, name: str, commit: str) -> ResponseReturnValue:
        self.find(owner, name)
        if commit not in self._files:
            return {"message": "Not Found"}, 404
        secret = secrets.token_hex(8)
        self._downloads[secret] = commit
        return "", 302, {"Location": f"{self.shapes.api_url}/codeload/{secret}"}

    def _download(self, secret: str) -> ResponseReturnValue:
        commit, packed = self._downloads[secret], io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz", pax_headers={"comment": commit}) as archive:
            for path, data in self._files[commit].items():
                entry = tarfile.TarInfo(f"source-{commit[:7]}/{path}")
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))
        return packed.getvalue(), {"Content-Type": "application/x-gzip"}

    def _commit(self, repository: Repository, ref: str) -> str:
        return self._refs.get((repository.id, ref)) or abort(make_response({"message": "Not Found"}, 404))
