"""Counts and sizes, as a message words them."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def size(amount: float) -> str:
    """An amount of bytes, in MiB or GiB."""
    return f"{amount / 2**20:.0f} MiB" if amount < 2**30 else f"{amount / 2**30:,.1f} GiB"
