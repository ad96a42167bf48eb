"""The bot's labels. It takes off only its own, and never puts back what a person has taken off."""

from dataclasses import replace
from functools import partial

from bot.github.objects import HistoryEntry
from bot.issues.context import IssueContext
from bot.issues.standing_commands import corrected_kind
from bot.reply.state import CommentState
from classifier.kinds import KINDS

_KIND = "crash:"


def keep_labels(context: IssueContext, shown: CommentState | None, *, is_ordered: bool = False) -> None:
    """`is_ordered` is for a maintainer's `/medic kind`, which outranks what people did before."""
    config, wanted = context.config, dict[str, str | None]()
    if config.kind_labels:
        correction = corrected_kind(context)
        kind = (
            correction[0]
            if correction
            else shown.kind
            if shown and shown.cause and not shown.is_guess
            else None
        )
        wanted[_KIND] = f"{_KIND}{kind}" if kind in KINDS else None
    if config.ours_label and shown:
        wanted[config.ours_label.lower()] = config.ours_label if shown.may_be_ours else None
    context.extras.try_for("labels", partial(_apply, context, wanted, is_ordered), None)


def _apply(context: IssueContext, wanted: dict[str, str | None], is_ordered: bool) -> None:
    """An issue is to have at most one label of each family in `wanted`."""
    present = context.issue.labels
    stale = [
        label for label in present if _family(label) in wanted and not _is(label, wanted[_family(label)])
    ]
    missing = [
        label for label in wanted.values() if label and not any(_is(label, other) for other in present)
    ]
    if not stale and not missing:
        return
    own, removed = _read_history(context)
    # A person's own choice of a kind counts like a removal.
    overruled = {_family(label) for label in (*removed, *(label for label in stale if label not in own))}
    overruled -= {_KIND} if is_ordered else set()
    for label in own.intersection(stale):
        context.github.remove_label(context.repository.full_name, context.issue.number, label)
    if added := [label for label in missing if _family(label) not in overruled]:
        context.github.request("POST", f"{context.path}/labels", object, {"labels": added})
    conversation = context.conversation
    labels = set(conversation.labels).difference(own.intersection(stale)).union(added)
    context.remember(replace(conversation, labels=tuple(sorted(labels))))


def _read_history(context: IssueContext) -> tuple[set[str], set[str]]:
    """The labels that the bot put on, and those that somebody else took off."""
    read = partial(context.github.pages, f"{context.path}/events", HistoryEntry)
    history = context.extras.try_for("the history of the labels", read, list[HistoryEntry]())
    last = {
        entry.label: entry for entry in history if entry.label and entry.event in ("labeled", "unlabeled")
    }
    # The database speaks only where the history is silent.
    own = {label for label in context.conversation.labels if label not in last}
    removed = own.difference(context.issue.labels)
    for label, entry in last.items():
        is_own = entry.actor is not None and entry.actor.id == context.own_id
        if entry.event == "labeled" and is_own:
            own.add(label)
        elif entry.event == "unlabeled" and not is_own:
            removed.add(label)
    return own, removed


def _family(label: str) -> str:
    name = label.lower()
    return _KIND if name.startswith(_KIND) and name.removeprefix(_KIND) in KINDS else name


def _is(label: str, other: str | None) -> bool:
    return other is not None and label.lower() == other.lower()
