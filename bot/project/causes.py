"""What a checkout adds to the built-in knowledge."""

from pathlib import Path

from bot.errors import InputError
from bot.sources import read_text
from knowledge.base import Knowledge, load_knowledge
from knowledge.cause_files import CAUSES_FOLDER, CauseFileError


def project_knowledge(checkout: Path | None) -> Knowledge:
    """With the checkout's own cause files, if it has any."""
    paths = sorted((checkout / CAUSES_FOLDER).glob("*.yaml")) if checkout else []
    try:
        return load_knowledge({str(path): read_text(str(path)) for path in paths})
    except CauseFileError as error:
        raise InputError(str(error)) from error
