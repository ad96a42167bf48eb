"""Files and screenshots that a reporter attached."""

from bot.answer.attachments.hosts import Hosts
from bot.answer.attachments.limits import Limits
from bot.answer.attachments.reading import read_attachments

__all__ = ["Hosts", "Limits", "read_attachments"]
