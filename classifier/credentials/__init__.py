"""Masking of credentials: by their format, by the name that they are tied to, and by the command."""

from classifier.credentials.masking import (
    NO_SECRETS,
    Secrets,
    find_secrets,
    lookalikes,
    mask_credentials,
    mask_secrets,
    mask_together,
    masked_credentials,
)

__all__ = [
    "NO_SECRETS",
    "Secrets",
    "find_secrets",
    "lookalikes",
    "mask_credentials",
    "mask_secrets",
    "mask_together",
    "masked_credentials",
]
