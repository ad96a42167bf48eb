"""Whether the settings let the bot hear of issues, and answer them."""

import shutil
from collections.abc import Iterator

from bot.cli.doctor.check import Check
from bot.settings import Settings

_SHORTEST_SECRET = 16


def check_settings(settings: Settings) -> Iterator[Check]:
    yield _mode(settings)
    yield _events(settings)
    if shutil.which("tesseract"):
        yield Check("screenshots", "ok", "tesseract is installed")
    else:
        yield Check("screenshots", "warn", "they are not read. To read them: apt install tesseract-ocr")


def _mode(settings: Settings) -> Check:
    if not settings.preview_reason:
        return Check("mode", "ok", f"it posts on {', '.join(sorted(settings.repos))}")
    if not settings.github.has_credentials:
        return Check(
            "mode",
            "warn",
            "not connected to GitHub yet, which `trainmedic diagnose` and `trainmedic demo` do not need. "
            "To connect, run `trainmedic setup`, or set TRAINMEDIC_GITHUB_TOKEN and TRAINMEDIC_REPOS",
        )
    remedy = "unset it" if settings.repos else "set it to OWNER or OWNER/REPO"
    return Check("mode", "warn", f"preview, since {settings.preview_reason}. To post, {remedy}")


def _events(settings: Settings) -> Check:
    secret = settings.webhook_secret
    if secret and len(secret) < _SHORTEST_SECRET:
        return Check(
            "events",
            "warn",
            "TRAINMEDIC_WEBHOOK_SECRET is short enough to be guessed. "
            "Take one from `openssl rand -hex 24`, here and in the webhook's settings on GitHub",
        )
    if settings.poll_seconds and not settings.github.has_credentials:
        return Check("events", "fail", "polling needs credentials: run `trainmedic setup`, or set a token")
    if settings.poll_seconds and not settings.repos and not settings.github.app:
        return Check("events", "fail", "a token does not say what to poll: set TRAINMEDIC_REPOS")
    if settings.poll_seconds:
        return Check("events", "ok", f"GitHub is polled every {settings.poll_seconds:g} s")
    if secret:
        return Check("events", "ok", "signed webhooks are taken at /webhook")
    return Check(
        "events",
        "warn" if settings.preview_reason else "fail",
        "a server needs TRAINMEDIC_WEBHOOK_SECRET to take webhooks, "
        "or TRAINMEDIC_POLL_SECONDS=30 if it has no public address",
    )
