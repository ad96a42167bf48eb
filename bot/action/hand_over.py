"""Runs on their way from the job that allowed them to the job on the self-hosted runner.

They travel as a job's output, so the plan that runs is the one that was frozen when the command was given.
"""

import base64
import zlib
from collections.abc import Sequence

from pydantic import BaseModel, TypeAdapter

from bot.errors import InputError
from bot.github.objects import Id
from bot.repro.plan import Plan
from bot.storage.posts import PostKey

_MOST_BYTES = 4 * 1024**2


class Ticket(BaseModel, frozen=True):
    run_id: Id
    plan: Plan
    post: PostKey
    comment_id: Id
    asked_by: str


_TICKETS = TypeAdapter(list[Ticket])


def pack(tickets: Sequence[Ticket]) -> str:
    """One word of base64, which no shell, expression or log takes for anything else."""
    return base64.b64encode(zlib.compress(_TICKETS.dump_json(list(tickets)))).decode()


def unpack(text: str) -> list[Ticket]:
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(text, validate=True), _MOST_BYTES)
        return _TICKETS.validate_json(data)
    except (ValueError, zlib.error):
        raise InputError(
            "`runs` cannot be read: give it the answering job's output, and use one version in both jobs"
        ) from None
