"""Ways in which the fake GitHub can be told to fail."""

import re
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from flask import Flask, Response, g, jsonify, request


@dataclass
class Fault:
    """Spoils the next requests that match, such as "POST .*/comments"."""

    request: str
    status: int = 502
    message: str = "Server Error"
    headers: Mapping[str, str] = field(default_factory=dict)
    times: int = 1
    # When the request's write takes effect: not at all, before the bad reply, or at `Faults.land`.
    lands: Literal["never", "at once", "late"] = "never"
    # With this, the reply is held back until the fake GitHub stops.
    hangs: bool = False
    # How many matching requests are let through first.
    after: int = 0
    struck: threading.Event = field(default_factory=threading.Event)


class Faults:
    def __init__(self) -> None:
        self._faults: list[Fault] = []
        self._late_writes: list[Callable[[], object]] = []
        self._released = threading.Event()
        self._lock = threading.Lock()

    def add(self, fault: Fault) -> Fault:
        self._faults.append(fault)
        return fault

    def land(self) -> None:
        """Let the late writes take effect."""
        while self._late_writes:
            self._late_writes.pop(0)()

    def release(self) -> None:
        self._released.set()

    def install(self, app: Flask) -> None:
        app.before_request(self._before)
        app.after_request(self._after)

    def put_off(self, write: Callable[[], object]) -> bool:
        """Keep the current request's write for later, if its fault says so."""
        late = g.fault is not None and g.fault.lands == "late"
        if late:
            self._late_writes.append(write)
        return late

    def _before(self) -> Response | None:
        line = f"{request.method} {request.path}"
        with self._lock:
            g.fault = next((f for f in self._faults if f.times and re.fullmatch(f.request, line)), None)
            if g.fault and g.fault.after:
                g.fault.after -= 1
                g.fault = None
            elif g.fault:
                g.fault.times -= 1
        return Response() if g.fault and g.fault.lands == "never" else None

    def _after(self, response: Response) -> Response:
        fault: Fault | None = g.get("fault")
        if fault is None:
            return response
        fault.struck.set()
        if fault.hangs:
            self._released.wait()
        response = jsonify(message=fault.message)
        response.status_code = fault.status
        response.headers.update(fault.headers)
        return response
