"""Files and screenshots that a reporter attached."""

from bot.attachments.hosts import Hosts
from bot.attachments.limits import Limits
from bot.attachments.reading import read_attachments, secrets_in_attachments

__all__ = ["Hosts", "Limits", "read_attachments", "secrets_in_attachments"]
