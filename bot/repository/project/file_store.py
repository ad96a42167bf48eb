"""The files of each repository's latest commit, on disk so that a restart downloads nothing."""

import gzip
import json
import logging
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

log = logging.getLogger(__name__)


class StoredFiles(BaseModel, frozen=True):
    commit: str
    files: dict[str, str]
    # Why some or all of the files are missing.
    warning: str | None = None


@dataclass(frozen=True)
class FileStore:
    home: Path

    def get(self, repository_id: int, commit: str) -> StoredFiles | None:
        try:
            stored = StoredFiles.model_validate_json(gzip.decompress(self._path(repository_id).read_bytes()))
        except (OSError, EOFError, zlib.error, ValueError):
            return None
        return stored if stored.commit == commit else None

    def put(self, repository_id: int, stored: StoredFiles) -> None:
        path = self._path(repository_id)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                with gzip.open(part := Path(folder, path.name), "wt", compresslevel=1) as file:
                    json.dump(dict(stored), file)
                part.replace(path)
        except OSError as error:
            log.warning("cannot keep a project's files in %s: %s", path.parent, error.strerror)

    def forget(self, repository_id: int) -> None:
        self._path(repository_id).unlink(missing_ok=True)

    def _path(self, repository_id: int) -> Path:
        return self.home / "projects" / f"{repository_id}.json.gz"
