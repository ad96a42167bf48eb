"""All that the database keeps of a token."""

import hashlib


def hash_token(token: str) -> str:
    # The token is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
