import pytest

from classifier.reading import read_report
from knowledge.advice import Sources
from knowledge.advice import advise as advise_on
from knowledge.causes.base import load_knowledge
from tests.rigs.advice import proposal

KNOWLEDGE = load_knowledge(
    {
        "own.yaml": """
- id: pool-exhausted
  kind: gpu-oom
  title: the pool is exhausted
  signatures: ['pool (?P<pool>.+) is exhausted']
  steps:
    - do: Halve {{batch_size}}.
      tried: 'batch.?size'
    - Run `pools reset {{pool}}`.
    - {do: Enlarge the paging file., when: {os: [windows]}}
    - {do: Use no workers., when: {settings: {workers: '>0'}}}
    - {do: Turn off Keras., when: {stack: [keras]}}
    - Wait.
    - Wait longer.
    - Give up.
  ask: [command, gpu, the size of the pool]
"""
    }
)
ERROR = "RuntimeError: pool main is exhausted"


def advise(text):
    return proposal(text, KNOWLEDGE)


def test_steps_use_the_reporters_own_names_and_values():
    advice = advise(f"$ python train.py --per_device_train_batch_size 16\n{ERROR}")
    assert advice.checklist[:2] == (
        "Halve `--per_device_train_batch_size` (now 16).",
        "Run `pools reset main`.",
    )


def test_steps_for_another_system_or_framework_are_left_out():
    assert advise(ERROR).checklist == (
        "Halve the batch size.",
        "Run `pools reset main`.",
        "Wait.",
        "Wait longer.",
        "Give up.",
    )


def test_at_most_five_steps_are_shown():
    steps = advise(f"OS: Windows 10\nNamespace(num_workers=4, seed=1)\n{ERROR}").checklist
    assert steps[2:] == ("Enlarge the paging file.", "Use no workers.", "Wait.")


def test_a_step_that_was_tried_is_not_repeated():
    assert (
        advise(f"I already tried a smaller batch size.\n\n{ERROR}").checklist[0] == "Run `pools reset main`."
    )
    assert advise(f"I use the default batch size.\n\n{ERROR}").checklist[0] == "Halve the batch size."


@pytest.mark.parametrize("name", ["a; rm x", "$(id)", "a` @someone `b", "--force"])
def test_text_that_is_unsafe_in_a_command_drops_its_step(name):
    assert not any("pools reset" in step for step in advise(ERROR.replace("main", name)).checklist)


def test_only_what_is_missing_is_asked_for():
    assert advise(ERROR).missing == (
        "the exact command that you ran",
        "the model of your GPU",
        "the size of the pool",
    )
    assert advise(f"On an RTX 3090:\n$ python train.py --fast\n{ERROR}").missing == ("the size of the pool",)


def test_a_switch_that_the_command_already_has_is_not_suggested():
    error = "RuntimeError: CUDA error: an illegal memory access was encountered"
    assert "CUDA_LAUNCH_BLOCKING" in str(advise(f"$ python train.py\n{error}").checklist)
    assert "CUDA_LAUNCH_BLOCKING" not in str(
        advise(f"$ CUDA_LAUNCH_BLOCKING=1 python train.py\n{error}").checklist
    )


def built_in(text):
    return proposal(text)


def test_a_final_step_ends_the_checklist():
    [step] = built_in("m = torch.load(path)\n_pickle.UnpicklingError: invalid load key, 'v'.").checklist
    assert "git lfs pull" in step


def test_a_batch_of_one_is_not_halved():
    assert advise(f"$ python train.py --batch_size 1\n{ERROR}").checklist[0] == "Run `pools reset main`."


@pytest.mark.parametrize("command", ["./tools/fit.py data --out runs/a", "pets fit --data a.csv --epochs 3"])
def test_a_program_run_without_python_is_a_command(command):
    assert "command" not in str(advise(f"I ran {command}\n\n{ERROR}").missing)


def test_a_size_that_was_stated_is_not_asked_for():
    error = "RuntimeError: Sizes of tensors must match except in dimension 1. Got 35 and 36"
    assert "the size of the input" in built_in(error).missing
    assert "the size of the input" not in built_in(f"My pictures are all 570 x 570.\n\n{error}").missing


def test_an_own_step_is_dropped_only_by_its_own_tried_pattern():
    own = "- {id: a, kind: gpu-oom, title: b, signatures: [pool], steps: ['Lower {{batch_size}} for tests.']}"
    text = f"I tried a smaller batch size.\n\n{ERROR}"
    assert proposal(text, load_knowledge({"own.yaml": own})).checklist == ("Lower the batch size for tests.",)


def test_a_signatures_group_outranks_a_conditions_of_the_same_name():
    step = "{do: 'Remove {{x}}.', when: {text: 'using (?P<x>\\w+)'}}"
    own = f"- {{id: a, kind: data, title: b, signatures: ['pool (?P<x>\\w+)'], steps: [{step}]}}"
    assert proposal(f"using other\n{ERROR}", load_knowledge({"own.yaml": own})).checklist == (
        "Remove `main`.",
    )


def test_an_own_default_is_not_trusted_while_the_kind_is_a_guess():
    kind = proposal("ValueError: bad thing").diagnosis.kind
    own = load_knowledge(
        {"own.yaml": f"- {{id: ours, kind: {kind}, title: b, default: true, steps: [Wait.]}}"}
    )
    advice = advise_on(read_report("", "ValueError: bad thing"), Sources(own))
    assert not advice.diagnosis.is_sure
    assert [(s.text, s.is_trusted) for s in advice.proposed if s.cause == "ours"] == [("Wait.", False)]
