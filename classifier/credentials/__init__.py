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
from classifier.credentials.suspects import as_typed, random_words

__all__ = [
    "NO_SECRETS",
    "Secrets",
    "as_typed",
    "find_secrets",
    "lookalikes",
    "mask_credentials",
    "mask_secrets",
    "mask_together",
    "masked_credentials",
    "random_words",
]
