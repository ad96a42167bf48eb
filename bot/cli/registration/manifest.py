"""What GitHub is asked to register."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from bot.errors import InputError
from bot.settings import GitHubSettings

PERMISSIONS = {"issues": "write", "metadata": "read", "contents": "read", "pull_requests": "read"}
EVENTS = ("issues", "issue_comment", "push", "release", "pull_request", "repository", "public")
# A manifest with events must name a webhook, even one that is switched off.
_UNUSED_ADDRESS = "https://example.com/webhook"
_LONGEST_NAME = 34


@dataclass(frozen=True)
class NewApp:
    """The App that the operator has asked for."""

    github: GitHubSettings
    name: str
    # None for the account of whoever is signed in.
    organisation: str | None
    # None for a server that polls.
    webhook_url: str | None
    # Empty for the App's owner.
    repos: frozenset[str]
    # Whether other accounts may install it.
    public: bool

    def __post_init__(self) -> None:
        if self.organisation is not None and not re.fullmatch(r"[\w-]{1,39}", self.organisation, re.ASCII):
            raise InputError(
                f"--org takes an organisation's login, such as my-lab, not {self.organisation!r}"
            )
        if not self.name.strip() or len(self.name) > _LONGEST_NAME:
            raise InputError(f"an App's name has 1 to {_LONGEST_NAME} characters: shorten --name")
        if self.organisation and (others := self.out_of_reach(self.organisation)):
            raise InputError(
                f"a private App of {self.organisation} cannot be installed on {others}: add --public"
            )

    @property
    def form_url(self) -> str:
        owner = f"/organizations/{self.organisation}" if self.organisation else ""
        return f"{self.github.web_url}{owner}/settings/apps/new"

    def out_of_reach(self, owner: str) -> str:
        """The served accounts on which an App of this owner cannot be installed."""
        others = {name.partition("/")[0] for name in self.repos} - {owner.lower()}
        return "" if self.public else ", ".join(sorted(others))

    def manifest(self, redirect_url: str) -> dict[str, object]:
        return {
            "name": self.name,
            "description": "Answers reports of crashed training runs.",
            "url": f"{self.github.web_url}/{self.organisation or ''}",
            "hook_attributes": {"url": self.webhook_url or _UNUSED_ADDRESS, "active": bool(self.webhook_url)},
            "redirect_url": redirect_url,
            "public": self.public,
            "default_permissions": PERMISSIONS,
            "default_events": list(EVENTS),
        }


def webhook_address(text: str, github: GitHubSettings) -> str:
    """Take the server's address, with or without /webhook."""
    try:
        url = urlsplit(text.strip().rstrip("/"))
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or url.username or url.query or url.fragment or re.search(r"\s", url.geturl()):
        raise InputError("--url must be the server's address, such as https://medic.example.org")
    if github.web_host == "github.com" and not _is_public(url.hostname or ""):
        raise InputError(f"GitHub cannot reach {url.hostname}: give --url a public address, or use --poll")
    return url.geturl().removesuffix("/webhook") + "/webhook"


def _is_public(host: str) -> bool:
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith((".localhost", ".local"))
