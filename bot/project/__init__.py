"""Reading the project that the bot serves, from a checkout or through GitHub."""

from bot.project.causes import project_knowledge

__all__ = ["project_knowledge"]
