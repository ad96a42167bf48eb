"""From a request's bytes to a verified payload. Each refusal says what to do about it."""

import hashlib
import hmac
import json
from typing import IO, Any
from urllib.parse import parse_qs

from flask import Request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, Unauthorized

# An edited issue brings two bodies of up to 256 KiB, which JSON and form encoding can swell eightfold.
MOST_BYTES = 8 * 1024 * 1024
_MOST_DISCARDED_BYTES = 64 * 1024 * 1024


def read_body(stream: IO[bytes]) -> bytes:
    """Read up to the limit, whether or not the request states its length."""
    body = bytearray()
    size = 0
    # What lies past the limit is read and dropped: a sender that is cut off never sees the 413.
    while size <= _MOST_DISCARDED_BYTES and (chunk := stream.read(64 * 1024)):
        size += len(chunk)
        if size <= MOST_BYTES:
            body += chunk
    if size > MOST_BYTES:
        raise RequestEntityTooLarge(f"the body is larger than {MOST_BYTES // 2**20} MiB")
    return bytes(body)


def verify_signature(secret: str, body: bytes, signature: str | None) -> None:
    if signature is None:
        raise Unauthorized("no X-Hub-Signature-256 header: give the webhook its secret on GitHub")
    expected = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    if not hmac.compare_digest(expected.encode(), signature.encode()):
        raise Unauthorized("wrong signature: the webhook's secret and TRAINMEDIC_WEBHOOK_SECRET differ")


def bearer_token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def decode_payload(body: bytes, mimetype: str) -> dict[str, Any]:
    """Decode either of GitHub's content types."""
    try:
        is_form = mimetype == "application/x-www-form-urlencoded"
        payload = json.loads(parse_qs(body.decode())["payload"][0] if is_form else body)
    except KeyError:
        raise BadRequest("the form has no payload field: send JSON as application/json") from None
    except (ValueError, RecursionError):
        raise BadRequest("the payload is not valid JSON") from None
    if not isinstance(payload, dict):
        raise BadRequest("the payload is not a JSON object")
    return payload
