import pytest

from knowledge.causes.base import load_knowledge
from knowledge.causes.files import CauseFileError
from tests.rigs.advice import proposal

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
OWN = """\
- id: stale-shard-index
  kind: data
  title: the shard index is out of date
  signatures:
    - 'KeyError: .shard-(?P<shard>\\d+)'
  steps:
    - Run `make index SHARD={{shard}}`.
"""


def advise(text, **files):
    return proposal(text, load_knowledge({f"{name}.yaml": content for name, content in files.items()}))


def test_a_repositorys_cause_settles_the_kind():
    assert advise("KeyError: 'shard-7'", own=OWN.replace("kind: data", "kind: hang")).diagnosis.kind == "hang"
    advice = advise("KeyError: 'shard-7'", own=OWN)
    assert (advice.diagnosis.kind, advice.checklist) == ("data", ("Run `make index SHARD=7`.",))


def test_a_repositorys_signature_finds_a_line_that_looks_like_no_error():
    own = OWN.replace("KeyError: .shard-", "index went stale at shard ")
    advice = advise("step 1\nindex went stale at shard 7\n", own=own)
    assert (advice.cause.id, advice.report.root.line) == ("stale-shard-index", 2)


def test_a_repository_can_replace_a_cause():
    name = advise(OOM).cause.id
    own = f"- {{id: {name}, kind: gpu-oom, title: big, signatures: [memory], steps: [Use `--tiny`.]}}"
    assert advise(OOM, own=own).checklist == ("Use `--tiny`.",)


def test_a_repository_can_switch_a_cause_off():
    text = "Process finished with exit code 139"
    assert advise(text).cause.id == "segmentation-fault"
    assert "segmentation-fault" not in [
        hit.rule.id for hit in advise(text, off="- {id: segmentation-fault, disabled: true}").hits
    ]


def test_a_slow_pattern_does_not_stop_the_answer(caplog):
    own = OWN.replace("KeyError: .shard-", "(a|aa)+$")
    assert advise(f"{OOM} {'a' * 300}!", own=own).diagnosis.kind == "gpu-oom"
    assert "timed out" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (OWN.replace("kind: data", "kind: datta"), "line 2: kind: 'datta' is not one of gpu-oom"),
        (OWN.replace("\\d+)", "\\d+"), "line 5: signatures: not a valid pattern"),
        (OWN.replace("\\d+", "(a{999}){999}"), "line 5: signatures: the pattern's counted repeats"),
        (OWN.replace("  title", "  titel"), "line 1: title: Field required"),
        (OWN.replace("{{shard}}", "{{chard}}"), "line 1: {{chard}} is neither a role nor a named group"),
        (OWN + "  when: {stack: [pytorch]}\n", "line 8: when.stack: 'pytorch' is not one of"),
        (OWN + "  when: {findings: [nothing]}\n", "line 1: there is no check called 'nothing'"),
        (OWN + "  when: {versions: {torch: 2.4}}\n", "line 8: when.versions.torch: '2.4' is no range"),
        (OWN + "  when: {versions: {torch: '~=2'}}\n", "line 8: when.versions.torch: '~=2' is no range"),
        (OWN + "  ask: command\n", "line 8: ask: expected a list"),
        (OWN + "\task: [a]\n", "line 8: not valid YAML"),
        (OWN + OWN, "line 8: the id 'stale-shard-index' is already used in own.yaml"),
        (
            "- {id: no-such-cause, disabled: true}",
            "line 1: there is no built-in cause called 'no-such-cause'",
        ),
        ("- {id: a, kind: data, title: b}", "line 1: it can never match"),
        ("id: alone", "line 1: expected a list of causes"),
        ("- &a [x]\n- *a", "line 2: aliases"),
        ("[" * 20, "line 1: aliases and more than 10 levels"),
        ("- !!python/object/apply:os.getcwd []", "line 1: not valid YAML"),
    ],
    ids=lambda value: value[:40] if value.startswith("line") else "",
)
def test_a_broken_file_is_refused_with_its_name_and_line(text, message):
    with pytest.raises(CauseFileError) as error:
        load_knowledge({"own.yaml": text})
    assert str(error.value).startswith(f"own.yaml, {message}")
