"""Long and many additions: what is kept of a file, and which of them all are read closely."""

from collections.abc import Sequence
from dataclasses import replace

from classifier.cleaning import clean
from classifier.credentials import Secrets, find_secrets, mask_credentials, masked_credentials
from classifier.logs.excerpt import GAP, excerpt
from classifier.logs.landmarks import telling_lines
from classifier.report import Addition
from classifier.wrappers.unwrapping import unwrap

# Of all additions together, with each counted as at least _LEAST.
_BUDGET = 2 * 1024 * 1024
_LEAST = 4 * 1024
# How much is searched for secrets beyond what is read: of each long text, and of all that are left out.
_SEARCHED = 2 * 1024 * 1024


def from_file(name: str, text: str) -> Addition:
    """A file as an addition. It holds only the lines that will be read, so the file can be let go."""
    return replace(shortened(Addition(name, text)), is_file=True)


def shortened(addition: Addition) -> Addition:
    """Unwrapped, and cut down if it is long. It is not masked yet."""
    if addition.numbers:
        return addition
    part = excerpt(addition.text)
    secrets = dict(addition.secrets)
    if len(part.text) < len(addition.text) and GAP in part.text:
        secrets |= find_secrets([addition.text[:_SEARCHED]])
    if not (plain := unwrap(addition.text)):
        return replace(addition, text=part.text, numbers=part.numbers, secrets=secrets)
    # What a wrapper held is dropped, but the reporter has published it all the same.
    wrapped = clean(part.text)
    credentials = masked_credentials(mask_credentials(wrapped))
    if credentials:
        secrets |= find_secrets([wrapped])
    part = excerpt(plain.text)
    numbers = [number and plain.numbers[number - 1] for number in part.numbers]
    return replace(addition, text=part.text, numbers=numbers, credentials=credentials, secrets=secrets)


def secrets_in(additions: Sequence[Addition]) -> Secrets:
    """Those that they name. Of too many, as much is searched as for a report."""
    read = most_telling(additions)
    known = [secrets_in_unread(additions, read), *(addition.secrets for addition in additions)]
    return find_secrets([clean(addition.text) for addition in read], known=known)


def secrets_in_unread(additions: Sequence[Addition], read: Sequence[Addition]) -> Secrets:
    """Those that are named in the additions that `most_telling` has left out."""
    kept = set(read)
    unread = [addition.text for addition in additions if addition not in kept]
    return find_secrets([text[: _SEARCHED // len(unread)] for text in unread])


def most_telling(additions: Sequence[Addition]) -> list[Addition]:
    """In their order. Of too many, those that show an error or settings that no other does come first."""
    additions = [shortened(addition) for addition in additions]
    costs = [max(len(addition.text), _LEAST) for addition in additions]
    if sum(costs) <= _BUDGET:
        return additions
    novelty = [0.0] * len(additions)
    seen: set[bytes] = set()
    for index in reversed(range(len(additions))):
        lines = telling_lines(additions[index].text)
        novelty[index] = max((weight for shape, weight in lines.items() if shape not in seen), default=0)
        seen.update(lines)
    chosen, room = [], _BUDGET
    for index in sorted(range(len(additions)), key=lambda i: (-novelty[i], additions[i].is_file, -i)):
        if costs[index] <= room:
            chosen.append(index)
            room -= costs[index]
    return [additions[index] for index in sorted(chosen)]
