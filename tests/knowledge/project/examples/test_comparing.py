import json

import pytest
import yaml

from classifier.reading import read_report
from knowledge.project.examples.comparing import Change, Comparison, Examples
from knowledge.project.examples.lines import settings_on_line
from knowledge.project.examples.reading import is_config
from knowledge.project.snapshot import Snapshot

CONFIG = """output_dir: runs/base
seed: 1
model:
  name: finch_small
  hidden_size: 256
  dropout: 0.1
train:
  batch_size: 8
  lr: 1e-4
  amp: true
  warmup: 500
  optimizer: adamw
"""
FLAT = {"arch": "finch", "batch_size": 8, "lr": 0.001, "amp": True, "warmup": 500, "depth": 4}


def pasting(config):
    return read_report("It fails", f"My config:\n```\n{config}\n```\nRuntimeError: it broke")


def compare(config, files=None):
    return Examples(Snapshot(files or {"configs/base.yaml": CONFIG})).compare(pasting(config))


def test_changes_come_most_telling_first_and_folders_last():
    theirs = CONFIG.replace("runs/base", "/data/out").replace("seed: 1", "seed: 7").replace(": 8", ": 64")
    assert compare(theirs + "  compile: true\n").changes == (
        Change("train.batch_size", 64, 8),
        Change("train.compile", True, None, added=True),
        Change("seed", 7, 1),
        Change("output_dir", "/data/out", "runs/base"),
    )


def test_another_spelling_of_a_value_is_no_change():
    theirs = CONFIG.replace("1e-4", "0.0001").replace("true", "True").replace("adamw", "'adamw'")
    assert compare(theirs) == Comparison("configs/base.yaml", ())


def test_the_closest_example_is_chosen():
    large = CONFIG.replace("small", "large").replace("256", "1024")
    found = compare(large.replace("500", "0"), {"configs/base.yaml": CONFIG, "configs/large.yaml": large})
    assert found == Comparison("configs/large.yaml", (Change("train.warmup", 0, 500),))


@pytest.mark.parametrize(
    ("path", "write"),
    [
        ("configs/a.json", json.dumps),
        ("configs/a.yml", yaml.safe_dump),
        ("configs/a.toml", lambda c: "".join(f"{k} = {json.dumps(v)}\n" for k, v in c.items())),
        ("configs/a.py", lambda c: "".join(f"{k} = {v!r}\n" for k, v in c.items())),
    ],
)
def test_each_format_is_compared_with_a_paste_and_with_a_namespace(path, write):
    theirs, files = FLAT | {"depth": 9}, {path: write(FLAT)}
    dump = "Namespace(" + ", ".join(f"{k}={v!r}" for k, v in (theirs | {"rank": 0}).items()) + ")"
    assert compare(write(theirs), files) == compare(dump, files) == Comparison(path, (Change("depth", 9, 4),))


def test_inherited_settings_count():
    files = {"configs/base.yaml": CONFIG, "configs/deep.yaml": "_BASE_: base.yaml\nseed: 5\nlayers: 9\n"}
    theirs = "layers: 9\n" + CONFIG.replace("seed: 1", "seed: 5").replace("500", "20")
    assert compare(theirs, files) == Comparison("configs/deep.yaml", (Change("train.warmup", 20, 500),))


def test_a_short_or_distant_paste_is_not_compared():
    assert compare("train:\n  batch_size: 8\n  lr: 0.1") is None
    distant = CONFIG.replace("1", "3").replace("256", "64").replace("500", "0").replace("8", "2")
    assert compare(distant) is None


def test_broken_files_and_alias_bombs_are_skipped():
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
    files = {"a.yaml": CONFIG + "}: [\n", "b.yaml": bomb, "c.json": "[" * 50_000, "configs/z.yaml": CONFIG}
    assert compare(CONFIG, files).path == "configs/z.yaml"


def test_tool_configs_are_no_examples():
    configs = ["configs/a.yaml", "cfg/net.cfg", "ds_zero3.json", "configs/r50.py", "config.py"]
    others = [
        ".github/workflows/ci.yml",
        "pyproject.toml",
        "setup.cfg",
        "environment.yml",
        "mkdocs.yml",
        "a.py",
    ]
    assert [path for path in configs + others if is_config(path)] == configs


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("x = x.view(args.batch_size, self.hidden_size)", ["batch_size", "hidden_size"]),
        ('step(config["train"]["lr"], cfg.MODEL.DROPOUT)', ["lr", "dropout"]),
        ('opts.get("warmup") + getattr(args, "seed")', ["warmup", "seed"]),
        ("self.optimizer.step(path.name, seed)", []),
        ("load(batch_size=n)  # args.seed", []),
        ('raise ValueError("bad batch_size")', []),
        ("cfg.eval.batch_size", []),
    ],
)
def test_settings_that_a_line_reads(code, names):
    assert [setting.name for setting in settings_on_line(pasting(CONFIG), code)] == names


SHORT = "model: resnet18\nnum_classes: 10\nbatch_size: 32\nlr: 0.001\nepochs: 20\nworkers: 2\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_unfenced_paste_gains_nothing_from_the_lines_after_it(line_end):
    body = f"My config:\n{SHORT.replace('32', '256')}python: 3.10\n\nram: 16\ndisk: 500\n"
    report = read_report("It fails", body.replace("\n", line_end))
    assert Examples(Snapshot({"a.yaml": SHORT})).compare(report).changes == (Change("batch_size", 256, 32),)


def test_half_of_a_short_config_may_be_changed_when_all_of_it_is_pasted():
    theirs = SHORT.replace("32", "256").replace("0.001", "0.1").replace("18", "50")
    assert {change.name for change in compare(theirs, {"a.yaml": SHORT}).changes} == {
        "batch_size",
        "lr",
        "model",
    }


@pytest.mark.parametrize(
    ("path", "example", "change"),
    [
        ("a.yaml", SHORT + "loss: cross entropy\n", Change("loss", "focal loss", "cross entropy")),
        ("a.yaml", SHORT + "grad_norm: 1.0\n", Change("batch_size", 64, 32)),
        ("a.yaml", SHORT + "grad_norm: 1.5\n", Change("grad_norm", 2.5, 1.5)),
        ("a.yaml", "net: {name: unet, depth: 4}\nfit: {bs: 8, lr: 0.1}\nseed: 1\n", Change("fit.bs", 64, 8)),
        ("config.py", "".join(f"    {n}_size: int = {ord(n)}\n" for n in "abcdef"), Change("a_size", 5, 97)),
    ],
)
def test_forms_that_look_like_prose_code_or_a_log_are_compared(path, example, change):
    theirs = example.replace(str(change.example), str(change.theirs))
    assert compare(theirs, {path: example}).changes == (change,)
