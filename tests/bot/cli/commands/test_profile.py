import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.repository.config.file import PATH, parse_config
from bot.runner.instruments import nvml

TRAIN = """import argparse
open("imported", "w")
parser = argparse.ArgumentParser()
parser.add_argument("-b", "--batch-size", type=int, default=4)
parser.add_argument("--lr", type=float, default=3e-4)
parser.add_argument("--epochs", type=int, default=3)
if parser.parse_args().batch_size > 6:
    raise MemoryError("the batch does not fit")
print("trained")
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "checkout/tools").mkdir(parents=True)
    (tmp_path / "checkout/tools/train.py").write_text(TRAIN)
    (tmp_path / "checkout/train_utils.py").write_text("SIZE = 1")
    monkeypatch.chdir(tmp_path / "checkout")
    monkeypatch.setattr(nvml, "devices", list)
    monkeypatch.setenv("TRAINMEDIC_HOME", str(tmp_path / "home"))
    return tmp_path / "checkout"


def profile(*words):
    return CliRunner().invoke(main, ["profile", *words])


def test_a_draft_has_the_scripts_own_flags_and_defaults_and_runs_none_of_it(checkout):
    (checkout / "requirements.txt").write_text("numpy\n")
    before = sorted(checkout.rglob("*"))
    drafted = parse_config(profile("init").stdout_bytes).repro.profiles["train"]
    assert (
        " ".join(drafted.command)
        == "python tools/train.py --batch-size {{batch_size}} --lr {{learning_rate}}"
    )
    assert {name: p.default for name, p in drafted.parameters.items()} == {
        "batch_size": 4,
        "learning_rate": 3e-4,
    }
    assert (drafted.setup.inputs, drafted.setup.network) == (("requirements.txt",), True)
    assert sorted(checkout.rglob("*")) == before


def test_a_distributed_script_is_drafted_under_torchrun_with_its_required_flags_named(checkout):
    more = 'parser.add_argument("--data", required=True)\ndist.init_process_group("nccl")\n'
    (checkout / "tools/train.py").write_text(TRAIN + more)
    draft = profile("init", "--gpus", "1").stdout
    drafted = parse_config(draft.encode()).repro.profiles["train"]
    assert (drafted.command[0], drafted.gpus_parameter) == ("torchrun", "gpus")
    assert "# Add values for --data." in draft


@pytest.mark.parametrize(("cards", "gpus", "device"), [(0, 0, ("--device", "cpu")), (4, 1, ())])
def test_a_draft_asks_for_a_gpu_only_where_there_is_one(checkout, monkeypatch, cards, gpus, device):
    monkeypatch.setattr(nvml, "devices", lambda: [object()] * cards)
    (checkout / "tools/train.py").write_text(TRAIN + 'parser.add_argument("--device", default="cuda:0")')
    drafted = parse_config(profile("init").stdout_bytes).repro.profiles["train"]
    assert (drafted.gpus, drafted.command[6:]) == (gpus, device)


def test_a_draft_for_the_hub_runs_a_script_offline_with_no_trust_given(checkout):
    (checkout / "tools/train.py").write_text(TRAIN + "import transformers, wandb")
    (checkout / "show.py").write_text("import os; print(os.environ['HF_HUB_OFFLINE'])")
    profile("init", "--write")
    tried = profile("try", "--no-isolation", "--script", "show.py")
    assert (tried.exit_code, tried.stderr) == (0, "1\n")


def test_editing_a_profiles_command_does_not_run_its_set_up_step_again(checkout):
    (checkout / ".github").mkdir()
    printed = []
    for word in ("first", "second"):
        text = f"command = ['echo', '{word}']\nsetup.commands = [['echo', 'installing']]"
        (checkout / PATH).write_text(f"[repro.profiles.p]\n{text}")
        printed += profile("try", "--no-isolation").stderr.split()
    assert printed == ["installing", "first", "second"]


def test_writing_a_draft_keeps_what_the_file_holds(checkout):
    (checkout / ".github").mkdir()
    (checkout / PATH).write_text('# ours\nalso_search = ["a/b"]')
    assert profile("init", "--write").exit_code == 0
    written = (checkout / PATH).read_text()
    assert written.startswith('# ours\nalso_search = ["a/b"]\n\n[repro.profiles.train]')
    again = profile("init", "--write")
    assert (again.exit_code, (checkout / PATH).read_text()) == (2, written)
    assert "called train already" in again.stderr


def test_mistakes_are_named(checkout):
    assert "`trainmedic profile init --write` drafts one" in profile("try").stderr
    assert "not a file inside" in profile("init", "--script", "../x.py").stderr
    (checkout / "empty").mkdir()
    assert "found no training script" in profile("init", "--project", "empty").stderr
    profile("init", "--write")
    assert "from 1 to 512, not `0`" in profile("try", "batch_size=0").stderr
    assert "`ref` is not taken" in profile("try", "ref=main").stderr


def test_a_drafted_profile_runs_on_a_copy_and_is_compared_with_a_report(checkout):
    profile("init", "--write")
    passing = profile("try", "--no-isolation")
    assert (passing.exit_code, passing.stdout[:10], passing.stderr) == (0, "**Passed**", "trained\n")
    (checkout / "issue.md").write_text(
        "```\n$ python train.py -b 9\nMemoryError: the batch does not fit\n```"
    )
    failing = profile("try", "--no-isolation", "--report", "issue.md")
    assert (failing.exit_code, failing.stdout[:12]) == (1, "**Reproduced")
    assert "`batch_size=9` (from the report)" in failing.stdout
    assert not (checkout / "imported").exists()


@pytest.mark.system
def test_a_profile_gets_its_mounts_only_when_it_is_trusted(checkout, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/labels").write_text("cat dog")
    (checkout / ".github").mkdir()
    mount = f"{{ path = '{tmp_path}/data', link = 'data' }}"
    (checkout / PATH).write_text(f"[repro.profiles.p]\ncommand = ['cat', 'data/labels']\nmounts = [{mount}]")
    refused = profile("try")
    assert (refused.exit_code, "cat dog" in refused.output, "--trust" in refused.stderr) == (1, False, True)
    assert profile("try", "--trust").stderr == "cat dog"
