"""The code in the built-in causes, checked against the shipped index of releases."""

import re
from collections.abc import Iterator
from itertools import pairwise

import pytest
from pydantic import TypeAdapter

from classifier.setup.stack import STACK
from classifier.version_ranges import may_be_in
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.cause import Cause, Step
from knowledge.causes.renames import RENAMES
from tests.rigs.mentions import INDEX, Mention, mentions

# Names that are right, whatever the index says.
EXCEPTIONS = {
    "PIL.Image.LANCZOS": "copied from an enum with setattr",
    "torch.backends.cudnn.benchmark": "a property of the object that replaces the module",
    "torch.backends.cudnn.enabled": "the same",
    "torch.cuda.FloatTensor": "native code adds it",
    "torch.multiprocessing.set_start_method": "a star import from the standard library",
    "torch.legacy": "older than the index",
    "numpy.int_t": "Cython's",
    "numpy.int64_t": "Cython's",
    "delete=": "tempfile's",
    "filters=": "Darknet's",
    "from_logits=": "Keras's",
    "--half": "YOLO's",
    "--no_half_vae": "kohya's",
    "--no-half-vae": "the web UI's",
}
# An argument or a flag that stands alone is theirs, or of a library that is named near it.
TRAINING = ["torch", "transformers", "trl", "peft", "datasets", "accelerate", "torchvision", "scikit-learn"]
WAYS_TO_USE_TORCH = {"amp", "ddp", "fsdp", "mps"}
NOT_INDEXED = {*STACK, "tf", "apex", "container"} - {*INDEX.names, *WAYS_TO_USE_TORCH, "lightning"}
YEARS = 3
NEWEST = max(INDEX.library(name).releases[-1].published for name in INDEX.names)
LATELY = f"{int(NEWEST[:4]) - YEARS}{NEWEST[4:]}"
GIVEN_UP = re.compile(r"(?:Replace|Rename|Delete|Remove|in place of|instead of) `[^`]+`")


def patterns(cause: Cause, step: Step) -> str:
    conditions = filter(None, [cause.when, step.when])
    found = [*cause.signatures, *(pattern for when in conditions for pattern in when.patterns.values())]
    return " ".join(pattern.source for pattern in found).replace("\\", "")


def libraries_of(cause: Cause, step: Step) -> set[str] | None:
    """The indexed ones that it names, or else its cause does. None where it is about another tool."""
    stack = [name for when in (cause.when, step.when) if when for name in when.stack or ()]
    for near in (" ".join([step.do, *stack]), f"{cause.title} {cause.explanation} {patterns(cause, step)}"):
        words = set(re.findall(r"[a-z][a-z\d]*", re.sub("pytorch|torchrun", "torch", near.lower())))
        if words & NOT_INDEXED:
            return None
        if named := {library for package, library in INDEX.packages.items() if {package, library} & words}:
            return named
    return set()


def checked(text: str, named: set[str] | None) -> Iterator[list[Mention]]:
    """With no library named, an argument that the training stack never had is somebody else's."""
    if "install" in text.lower():
        # The flags are pip's.
        text = re.sub(r"`--[^`]+`", "", text)
    for readings in mentions(text, [] if named is None else sorted({*named, *TRAINING})):
        name = readings[0].name
        if name not in EXCEPTIONS and (named or "." in name or any(r.there for r in readings)):
            yield readings


def is_in_use_without_it(mention: Mention) -> bool:
    """The newest release lacks it, or it came lately."""
    releases = mention.library.releases
    first = (mention.there & -mention.there).bit_length() - 1
    came_lately = first > 0 and releases[first].published > LATELY
    return came_lately or bool(mention.absent >> len(releases) - 1)


def is_kept_from_them(mention: Mention, step: Step) -> bool:
    wanted = ((step.when and step.when.versions) or {}).get(mention.library.name)
    admitted = [
        i for i, one in enumerate(mention.library.releases) if wanted and may_be_in(one.version, wanted)
    ]
    return bool(admitted) and not any(mention.absent >> place & 1 for place in admitted)


def names_the_boundary(mention: Mention, step: Step) -> bool:
    """A series on either side of where it came or went, or "transformers 4" for all of one era."""
    sides = set()
    for place, pair in enumerate(pairwise(mention.library.releases)):
        if (mention.there >> place & 3) in (1, 2):
            eras = {str(release.numbers[0]) for release in pair}
            sides |= {release.series for release in pair} | (eras if len(eras) > 1 else set())
    said = re.findall(r"(?<![\w.])\d+(?:\.\d+)?", step.do)
    return mention.library.name in step.do.lower() and not sides.isdisjoint(said)


def faults(cause: Cause) -> Iterator[str]:
    explanation = Step(do=f"{cause.title}. {cause.explanation}")
    for step in (explanation, *cause.steps):
        named = libraries_of(cause, step)
        for readings in checked(step.do, named):
            if not any(one.there for one in readings):
                yield f"{cause.id}: no release has {readings[0].name}"
        advised = list(checked(GIVEN_UP.sub("", step.do), named)) if step is not explanation else []
        # An argument is only in releases that have its function.
        called = {readings[0].name.rpartition("(")[0] for readings in advised}
        for readings in advised:
            known = [one for one in readings if one.there and one.name not in called]
            if known and not any(is_fit_to_advise(one, cause, step) for one in known):
                yield f"{cause.id}: not every {known[0].library.name} has {known[0].name}"


def is_fit_to_advise(mention: Mention, cause: Cause, step: Step) -> bool:
    is_the_errors_own = re.findall(r"\w+", mention.name)[-1] in re.findall(r"\w+", patterns(cause, step))
    return (
        is_the_errors_own
        or not is_in_use_without_it(mention)
        or is_kept_from_them(mention, step)
        or names_the_boundary(mention, step)
    )


def test_the_causes_name_only_what_their_readers_have():
    """Mend the name, or see "Built-in causes" in CONTRIBUTING.md."""
    assert [fault for cause in Catalogue().causes.values() for fault in faults(cause)] == []


@pytest.mark.parametrize("name", [name for name, rename in RENAMES.items() if INDEX.library(rename.package)])
def test_each_spelling_of_a_rename_is_in_the_releases_that_are_given_it(name):
    rename = RENAMES[name]
    old, new = (next(mentions(f"`{code}`", [rename.package]))[0] for code in (rename.old, rename.new))
    since = old.library.place_of(rename.since)
    assert old.there >> since - 1 & 1
    assert not new.absent >> since


def made_up(do, **when):
    step = {"do": do, "when": when or None}
    cause = {"id": "made-up", "kind": "code", "title": "it fails", "default": True, "steps": [step]}
    return list(faults(TypeAdapter(Cause).validate_python(cause)))


@pytest.mark.parametrize(
    ("do", "name"),
    [
        ("Call `torch.cuda.free_cache()`.", "torch.cuda.free_cache"),
        ("Call `torch.no_grads()`.", "torch.no_grads"),
        ("Wrap it in `with nn.Frozen():`.", "torch.nn.Frozen"),
        ("Write `from peft import LoraSettings`.", "peft.LoraSettings"),
        ("Use `F.cross_entropy(x, y, smoothing=0.1)`.", "torch.nn.functional.cross_entropy(smoothing)"),
        ("Use `SFTConfig(pack_samples=True)`.", "trl.SFTConfig(pack_samples)"),
        ("Set `gradient_checkpoints=True` in TRL.", "gradient_checkpoints="),
        ("Give transformers `--eval_batch_sized 1`.", "--eval_batch_sized"),
        ("Run `torchrun --gpus-each 2`.", "--gpus-each"),
    ],
)
def test_a_name_that_no_release_has_is_found(do, name):
    assert made_up(do) == [f"made-up: no release has {name}"]


@pytest.mark.parametrize(
    "do",
    ["Call `model.tidy(deep=True)`.", "Call `tf.tidy()`.", "Give vLLM `--tidy`.", "See `datasets.json`."],
)
def test_the_reporters_own_names_and_other_libraries_are_passed_over(do):
    assert made_up(do) == []


def test_a_name_that_is_gone_needs_the_right_version():
    do, fault = "Set `save_safetensors=False`", ["made-up: not every transformers has save_safetensors="]
    assert made_up(do) == made_up(do, versions={"transformers": "<5.2"}) == fault
    assert made_up(f"{do} before transformers 4.40") == fault
    assert made_up(do, versions={"transformers": ">=4.28,<5"}) == made_up(f"{do} in transformers 4") == []


def test_a_name_that_came_lately_needs_the_right_version():
    do = "Pass `forward_sync_buffers=False`"
    assert made_up(do) == made_up(do, versions={"torch": ">=2.12"}) != []
    assert made_up(do, versions={"torch": ">=2.13"}) == made_up(f"{do} from PyTorch 2.13") == []
