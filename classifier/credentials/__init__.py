"""Masking of credentials: by their format, by the name that they are tied to, and by the command."""

from classifier.credentials.masking import mask_credentials, masked_credentials

__all__ = ["mask_credentials", "masked_credentials"]
