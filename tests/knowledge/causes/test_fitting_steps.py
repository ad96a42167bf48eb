"""Steps that fit one report and not its neighbour."""

import pytest

from bot.answer import answer
from knowledge.causes.base import load_knowledge
from tests.rigs.advice import proposal

TRACEBACK = 'Traceback (most recent call last):\n  File "/srv/app/train.py", line 12, in main\n    go()\n{}\n'


def test_a_missing_key_is_named_only_where_the_error_names_one():
    assert "`depth`" in proposal(TRACEBACK.format("KeyError: 'depth'")).checklist[0]
    relayed = proposal("KeyError: Caught KeyError in DataLoader worker process 0.")
    assert relayed.checklist and "`Caught`" not in str(relayed.checklist)


def test_going_back_is_advised_only_when_it_once_worked():
    log = TRACEBACK.format("TypeError: unsupported operand type(s) for %: 'list' and 'int'")
    assert "Go back" in proposal(f"It used to work.\n\n{log}", title="Crash").checklist[0]
    assert proposal(f"It also fails in the latest version.\n\n{log}", title="Crash").checklist == ()


def test_a_link_that_does_not_download_gets_one_step():
    [step] = proposal(
        "Nothing happens when I click it.", title="Can't download the pretrained model"
    ).checklist
    assert "Save link as" in step


def test_a_model_file_that_cannot_be_opened_is_looked_for_first():
    found = proposal("```\n[ ERROR ] Model file /srv/pose.xml cannot be opened!\n```", title="The demo fails")
    assert found.checklist[0].startswith("List the folder that the error names")


@pytest.mark.parametrize(
    ("line", "opening"),
    [
        ("AttributeError: module 'torch.optim' has no attribute 'sgd'", "Check the capitals"),
        ("bash: scriptsrun_all.sh: command not found", "This is a script"),
    ],
)
def test_a_slip_of_the_pen_is_not_blamed_on_the_install(line, opening):
    [step] = proposal(f"```\n{line}\n```", title="Training fails to start").checklist
    assert step.startswith(opening)


def test_the_groups_of_a_causes_and_a_steps_conditions_fill_the_step():
    own = r"""
- id: pool
  kind: worker
  title: no pool
  signatures: [is exhausted]
  when: {message: 'pool (?P<pool>\w+)'}
  steps:
    - {do: 'Free {{pool}} before {{call}}.', when: {code: '(?P<call>go)\('}}
    - {do: 'Drop {{call}}.', when: {code: '(?P<call>stop)\('}}
"""
    found = proposal(
        TRACEBACK.format("RuntimeError: pool main is exhausted"), load_knowledge({"own.yaml": own})
    )
    assert found.checklist == ("Free `main` before `go`.",)


@pytest.mark.parametrize(("stated", "is_advised"), [("4.57.1", True), ("5.2.0", False), (None, True)])
def test_an_argument_is_not_advised_to_a_release_that_lacks_it(stated, is_advised):
    error = "RuntimeError: Some tensors share memory, this will lead to duplicate memory on disk"
    found = proposal(f"transformers=={stated}\n{TRACEBACK.format(error)}")
    assert ("save_safetensors" in str(found.checklist)) is is_advised


def test_the_index_gives_the_version_and_the_cause_what_to_write():
    error = "TypeError: NDFrame.fillna() got an unexpected keyword argument 'method'"
    reply = answer("Training crashes", TRACEBACK.format(error)).reply
    assert "`.ffill()`" in reply and reply.count("pandas<3") == 1
