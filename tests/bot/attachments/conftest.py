import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bot.attachments import Hosts


class FileServer(ThreadingHTTPServer):
    """A loopback stand-in for an attachment host, which records what it is asked."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.hosts = Hosts([self.origin])
        self.routes = {}
        self.requests = []
        self.closing = threading.Event()

    @property
    def paths(self):
        return [path for path, _ in self.requests]

    def file(self, path, content, status=200, **headers):
        def respond(handler):
            handler.send_response(status)
            for name, value in {"Content_Length": len(content), **headers}.items():
                if value is not None:
                    handler.send_header(name.replace("_", "-"), str(value))
            handler.end_headers()
            handler.wfile.write(content)

        self.routes[path] = respond
        return self.origin + path

    def redirect(self, path, target, **headers):
        return self.file(path, b"", 302, Location=target, **headers)

    def drip(self, path, opening):
        """Send `opening`, and then a byte now and again until the test ends."""

        def respond(handler):
            handler.wfile.write(opening)
            while not self.closing.wait(0.02):
                handler.wfile.write(b"a")

        self.routes[path] = respond
        return self.origin + path

    def handle_error(self, request, client_address):
        """Clients that hang up are what these tests are about."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        self.server.routes[self.path](self)

    def log_message(self, *args):
        pass


def serve():
    with FileServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def server():
    yield from serve()


@pytest.fixture
def other_server():
    yield from serve()
