"""Tiny libraries, and a package index that serves them from a folder."""

import hashlib
import io
import json
import tarfile
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from textwrap import dedent

from knowledge.releases.fetching import PackageIndex
from knowledge.releases.index import ReleaseIndex
from knowledge.releases.updating import update_library

_WHEEL = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n"


def wheel(name, version, files, requires=()):
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    lines += [
        f"Requires-Python: {r[6:]}" if r.startswith("python") else f"Requires-Dist: {r}" for r in requires
    ]
    info, packed = f"{name}-{version}.dist-info", io.BytesIO()
    files = files | {f"{info}/METADATA": "\n".join(lines), f"{info}/WHEEL": _WHEEL}
    with zipfile.ZipFile(packed, "w") as archive:
        for path, text in (files | {f"{info}/RECORD": "".join(f"{path},,\n" for path in files)}).items():
            archive.writestr(path, dedent(text))
    return packed.getvalue()


def source_archive(name, version, files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for path, text in files.items():
            member = tarfile.TarInfo(f"{name}-{version}/{path}")
            member.size = len(data := dedent(text).encode())
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


class Registry:
    """A simple index. `fetched` lists the files that were asked for, and those in `refused` fail."""

    def __init__(self):
        self.files, self.fetched, self.refused, self.url = {}, [], set(), None

    def publish(self, name, version, files, requires=(), day="2026-01-01", tag="py3-none-any"):
        self.upload(name, f"{name}-{version}-{tag}.whl", wheel(name, version, files, requires), day)

    def upload(self, name, filename, data, day="2026-01-01"):
        self.files[filename] = (name, data, day, hashlib.sha256(data).hexdigest())

    def answer(self, path):
        name = path.strip("/").rpartition("/")[2]
        if name in self.files:
            self.fetched.append(name)
            return (503, b"") if name in self.refused else (200, self.files[name][1])
        listed = [
            {
                "filename": file,
                "url": f"/files/{file}",
                "hashes": {"sha256": digest},
                "upload-time": f"{day}T12:00:00Z",
            }
            for file, (owner, _, day, digest) in self.files.items()
            if owner == name
        ]
        return 200 if listed else 404, json.dumps({"files": listed}).encode()


@contextmanager
def serving_registry():
    registry = Registry()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body = registry.answer(self.path)
            self.send_response(status)
            self.send_header("Content-Type", "application/vnd.pypi.simple.v1+json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        registry.url = f"http://127.0.0.1:{server.server_port}/simple"
        try:
            yield registry
        finally:
            server.shutdown()


def index_of(folder, libraries):
    """`libraries` gives each one's releases by version: its files, or its files and its requirements."""
    with serving_registry() as registry:
        source = PackageIndex(registry.url, folder / "cache")
        for name, releases in libraries.items():
            for month, (version, release) in enumerate(releases.items(), 1):
                files, requires = release if isinstance(release, tuple) else (release, ())
                registry.publish(name, version, files, requires, f"2026-{month:02}-01")
            update_library(name, ReleaseIndex(folder), source, folder)
    return ReleaseIndex(folder)
