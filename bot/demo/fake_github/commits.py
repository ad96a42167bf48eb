"""The fake GitHub's branches and tarballs."""

import hashlib
import io
import secrets
import tarfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from flask import Blueprint
from flask.typing import ResponseReturnValue

from bot.demo.fake_github.replies import refuse
from bot.demo.fake_github.shapes import Shapes
from bot.demo.fake_github.tracker import Repository

Files = Mapping[str, bytes]


@dataclass
class Commits:
    shapes: Shapes
    # Finds a repository by its owner and name, or refuses the request.
    find: Callable[[str, str], Repository]
    _files: dict[str, Files] = field(default_factory=dict)
    # By repository id and ref, such as "heads/NAME".
    _refs: dict[tuple[int, str], str] = field(default_factory=dict)
    _downloads: dict[str, str] = field(default_factory=dict)

    def push(self, repository: Repository, ref: str, changes: Files) -> str:
        """Point a ref at the default branch's files with these changes, and return the commit."""
        files = repository.files | dict(changes)
        commit = hashlib.sha1(repr(sorted(files.items())).encode()).hexdigest()
        self._files[commit], self._refs[repository.id, ref] = files, commit
        return commit

    def head(self, repository: Repository) -> str:
        """The commit that holds a repository's present files."""
        return self.push(repository, "heads/main", {})

    def routes(self) -> Blueprint:
        routes, repository = Blueprint("commits", __name__), "/repos/<owner>/<name>"
        routes.get(f"{repository}/commits")(self._commits)
        routes.get(f"{repository}/<any(pulls, releases, tags):what>")(self._list)
        routes.get(f"{repository}/git/ref/<path:ref>")(self._ref)
        routes.get(f"{repository}/tarball/<commit>")(self._tarball)
        routes.get("/codeload/<secret>")(self._download)
        return routes

    def _commits(self, owner: str, name: str) -> ResponseReturnValue:
        repository = self.find(owner, name)
        return self._log(repository) if repository.files else refuse(409, "Git Repository is empty.")

    def _log(self, repository: Repository) -> ResponseReturnValue:
        return [{"sha": self.head(repository), "commit": {"message": "Update files"}}]

    def _list(self, owner: str, name: str, what: str) -> ResponseReturnValue:
        return []

    def _ref(self, owner: str, name: str, ref: str) -> ResponseReturnValue:
        commit = self._commit(self.find(owner, name), ref)
        return {"ref": f"refs/{ref}", "object": {"type": "commit", "sha": commit}}

    def _tarball(self, owner: str, name: str, commit: str) -> ResponseReturnValue:
        self.find(owner, name)
        if commit not in self._files:
            refuse(404, "Not Found")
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
        self.head(repository)
        return self._refs.get((repository.id, ref)) or refuse(404, "Not Found")
