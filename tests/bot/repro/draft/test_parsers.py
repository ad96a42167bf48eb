import pytest

from bot.runner.admission import admit
from bot.runner.config import RunnerConfig
from bot.runner.protocol import Job

TOOL = {"pyproject.toml": '[project]\nname = "tool"\nscripts.tool = "tool.cli:main"', "tool/__init__.py": ""}
SUBCOMMANDS = {
    "argparse": """
        import argparse
        def add_training(parser):
            parser.add_argument("--batch-size", type=int, default=4)
        def main():
            commands = argparse.ArgumentParser().add_subparsers()
            parser = commands.add_parser("export")
            parser.add_argument("--workers", type=int, default=9)
            parser = commands.add_parser("train")
            parser.add_argument("data")
            add_training(parser)
    """,
    "classes": """
        import argparse
        class Train:
            NAME = "train"
            def add(parser):
                parser.add_argument("data", default="argparse ignores this")
                parser.add_argument("--batch-size", type=int, default=4)
        def main():
            commands = argparse.ArgumentParser().add_subparsers()
            Train.add(commands.add_parser(Train.NAME))
    """,
    "choices": """
        import argparse
        def main():
            parser = argparse.ArgumentParser()
            parser.add_argument("mode", choices=["test", "train"])
            parser.add_argument("data")
            parser.add_argument("--batch-size", type=int, default=4)
    """,
    "click": """
        import click
        @click.group()
        def main(): ...
        @main.command()
        @click.option("--workers", default=9)
        def export(workers): ...
        @main.command("train")
        @click.argument("data")
        @click.option("--batch-size", default=4)
        def run_training(data, batch_size): ...
    """,
}
HUGGING_FACE = {
    "tool/__init__.py": "from .config import Config",
    "tool/config.py": """
        from dataclasses import dataclass, field
        import transformers
        Base = transformers.TrainingArguments
        @dataclass
        class Config(Base):
            learning_rate: float = field(default=2e-5, metadata={"help": "Lower than usual."})
            max_length: int = 256
    """,
    "sft.py": """
        from dataclasses import dataclass
        from transformers import HfArgumentParser
        from tool import Config
        @dataclass
        class Inputs:
            train_file: str
            model_name_or_path: str | None = None
            revision: str | None = None
        class Parser(HfArgumentParser): ...
        if __name__ == "__main__":
            classes = (Inputs, Config)
            print(Parser(classes).parse_args_into_dataclasses())
    """,
}
CONFIG = """
from dataclasses import dataclass, field
@dataclass
class Optimizer:
    lr: float = 0.01
@dataclass
class Base:
    batch_size: int = 4
@dataclass
class Config(Base):
    optimizer: Optimizer = field(default_factory=Optimizer)
    device: str = "cuda"
"""
HYDRA_MAIN = """
import hydra
@hydra.main(version_base=None, config_path="../configs", config_name="train.yaml")
def main(config):
    print(config)
if __name__ == "__main__":
    main()
"""
HYDRA = {
    "src/train.py": HYDRA_MAIN,
    "configs/train.yaml": "defaults: [_self_, data: small, model: net, trainer: gpu, experiment: '???']",
    "configs/data/small.yaml": "batch_size: 2",
    "configs/data/large.yaml": "batch_size: 64\nnum_workers: 3",
    "configs/model/net.yaml": "defaults: [/optim@optimizer: adam]",
    "configs/optim/adam.yaml": "lr: 1e-3",
    "configs/trainer/gpu.yaml": "accelerator: gpu\ndevices: 8",
    "configs/experiment/a.yaml": "# @package _global_\ncheckpoint: ???",
    "configs/experiment/full.yaml": "# @package _global_\ndefaults: [override /data: large]",
}
LIGHTNING = """
import torch
from lightning.pytorch import LightningDataModule, LightningModule
from lightning.pytorch.cli import LightningCLI
class Base(LightningModule):
    def __init__(self, lr: float = 0.01):
        super().__init__()
class Model(Base):
    def __init__(self, batch_size: int = 1, **kwargs):
        super().__init__(**kwargs)
class Data(LightningDataModule):
    def __init__(self, root: str, batch_size: int = 4):
        super().__init__()
class Cli(LightningCLI):
    def add_arguments_to_parser(self, parser):
        parser.link_arguments("data.batch_size", "model.batch_size")
if __name__ == "__main__":
    Cli(Model, Data)
"""


@pytest.mark.parametrize("way", SUBCOMMANDS)
def test_of_several_subcommands_only_the_options_of_training_are_drafted(draft, way):
    drafted = draft(TOOL | {"tool/cli.py": SUBCOMMANDS[way]})
    assert drafted.command == "tool train --batch-size 4"
    assert "# Add values for DATA." in drafted.text


def test_dataclass_arguments_have_their_own_defaults_and_those_of_transformers(draft):
    drafted = draft(HUGGING_FACE)
    assert drafted.command == (
        "python sft.py --output_dir output --report_to none --do_train true --per_device_train_batch_size 8 "
        "--gradient_accumulation_steps 1 --dataloader_num_workers 0 --learning_rate 2e-05 --max_length 256 "
        "--bf16 false"
    )
    assert "# Add values for --train_file, --model_name_or_path." in drafted.text


def test_a_subcommand_has_its_own_dataclasses_and_not_the_largest(draft):
    cli = """
        from transformers import HfArgumentParser
        from .config import Config
        class Larger(Config):
            learning_rate: float = 0.5
            beta: float = 0.1
        def dpo(commands):
            return commands.add_parser("dpo") if commands else HfArgumentParser(Larger)
        def sft(commands):
            return commands.add_parser("sft") if commands else HfArgumentParser(Config)
        def main():
            commands = parser.add_subparsers()
            dpo(commands), sft(commands)
    """
    files = TOOL | HUGGING_FACE | {"tool/cli.py": cli}
    command = draft(files, script="tool").command
    assert command.startswith("tool sft --output_dir ")
    assert "--learning_rate 2e-05" in command


@pytest.mark.parametrize(("names", "command"), [(["train"], "tool"), (["export", "train"], "tool train")])
def test_typer_takes_a_commands_name_only_if_there_are_several(draft, names, command):
    cli = "import typer\nmain = typer.Typer()\n"
    cli += "".join(f"@main.command()\ndef {name}(): model.fit()\n" for name in names)
    assert draft(TOOL | {"tool/cli.py": cli}).command == command


def test_subcommands_whose_names_do_not_show_are_asked_for(draft):
    cli = SUBCOMMANDS["argparse"].replace('add_parser("train")', "add_parser(name)")
    drafted = draft(TOOL | {"tool/cli.py": cli}, script="tool")
    assert (drafted.command, "# Add values for SUBCOMMAND." in drafted.text) == ("tool", True)


def test_with_gpus_a_hugging_face_trainer_is_launched_and_keeps_its_precision(draft):
    drafted = draft(HUGGING_FACE, gpus=2)
    assert drafted.command.startswith("torchrun --nproc_per_node=2 --master_addr=127.0.0.1 sft.py ")
    assert (drafted.profile.gpus_parameter, "--bf16" in drafted.command) == ("gpus", False)


@pytest.mark.parametrize(
    "main",
    [
        "from tyro import cli\ndef main():\n    print(cli(Config))",
        "import draccus\n@draccus.wrap()\ndef main(config: Config):\n    print(config)",
    ],
)
def test_nested_dataclasses_become_dotted_options(draft, main):
    program = CONFIG + main + '\nif __name__ == "__main__":\n    main()'
    assert draft({"train.py": program}).command == (
        "python train.py --batch_size 4 --optimizer.lr 0.01 --device cpu"
    )


def test_hydras_config_is_composed_and_an_open_group_gets_the_choice_that_lacks_least(draft):
    drafted = draft(HYDRA)
    assert drafted.command == (
        "python src/train.py experiment=full data.batch_size=64 data.num_workers=3 model.optimizer.lr=0.001 "
        "trainer.accelerator=cpu trainer.devices=1"
    )
    assert "Add values" not in drafted.text


def test_with_gpus_hydras_trainer_gets_as_many_as_the_job(draft):
    assert draft(HYDRA, gpus=2).command.endswith("lr=0.001 trainer.devices=2")


def test_hydras_config_may_be_a_dataclass(draft):
    stored = "from hydra.core.config_store import ConfigStore\nConfigStore.instance().store('train', Config)"
    main = HYDRA_MAIN.replace('config_path="../configs", config_name="train.yaml"', 'config_name="train"')
    assert draft({"train.py": CONFIG + stored + main}).command == (
        "python train.py batch_size=4 optimizer.lr=0.01 device=cpu"
    )


def test_a_hydra_config_that_the_checkout_lacks_is_asked_for(draft):
    assert "# Add values for --config-path, --config-name." in draft({"src/train.py": HYDRA_MAIN}).text


def test_lightnings_options_are_the_classes_parameters_without_the_linked_ones(draft):
    drafted = draft({"main.py": LIGHTNING})
    assert drafted.command == (
        "python main.py fit --data.batch_size 4 --trainer.accumulate_grad_batches 1 --model.lr 0.01 "
        "--trainer.accelerator cpu --trainer.devices 1"
    )
    assert "# Add values for --data.root." in drafted.text


def test_lightning_takes_what_it_lacks_from_the_projects_config(draft):
    config = "model: {class_path: main.Model, init_args: {lr: 0.5}}\ndata: {root: here}"
    program = LIGHTNING.replace("Cli(Model, Data)", "LightningCLI(datamodule_class=Data)")
    drafted = draft({"main.py": program, "configs/small.yaml": config})
    assert drafted.command.startswith("python main.py fit --config configs/small.yaml --data.batch_size 4 ")
    assert "--model.init_args.lr 0.5" in drafted.command
    assert "Add values" not in drafted.text


def test_a_runner_allows_every_drafted_variable_by_default(draft):
    drafted = draft(HYDRA | {"src/train.py": "import wandb, datasets" + HYDRA_MAIN}).profile
    assert {*drafted.variables} == {"HYDRA_FULL_ERROR", "HF_HUB_OFFLINE", "WANDB_MODE"}
    job = Job(id="1", repository="a/b", commit="0" * 40, command=["true"], variables=drafted.variables)
    assert admit(job, RunnerConfig()).seconds
