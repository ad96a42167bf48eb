import pytest

from knowledge.advice import Sources, advise
from knowledge.project.options.reading import read_options
from tests.knowledge.project.test_statements import FILES, crash, project_of, said

LOOP = """\
def fit(rows, args):
    column = args.target_column
    labels = rows[column]
    vocabulary = open(join(args.data_dir, "words.txt"))
    weights = read_weights(stored_path)
    log = open(args.log_file)
    return rows["widths"]
"""
SETTINGS = """\
from dataclasses import dataclass, field
@dataclass
class FitConfig:
    target_column: str = field(default="label", metadata={"help": "The column to predict. " "Any type."})
    other_column: str = "widths"
"""
SCRIPT = """\
parser.add_argument("-d", "--data-dir", default="./data", help="where the corpus is")
parser.add_argument("--weights", default="weights/best.pt")
parser.add_argument("--log-file")
if __name__ == "__main__":
    main()
"""
PROJECT = FILES | {"tabkit/loop.py": LOOP, "tabkit/config.py": SETTINGS, "run_fit.py": SCRIPT}
RUN = "```\npython run_fit.py\n```"
NOT_A_PATH = "TypeError: expected str, bytes or os.PathLike object, not NoneType"


def failing(line, error, more=RUN, files=PROJECT):
    return said(crash(error, more, inside=LOOP.split("\n")[line - 1].strip(), function="fit"), files)


def no_file(path):
    return f"FileNotFoundError: [Errno 2] No such file or directory: '{path}'"


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.py", 'group.add_argument("--from", dest="root", default="data", help="The folder")'),
        ("a.py", '@click.option("--root", "-r", default="data", help="The folder")\ndef main(root): ...'),
        ("a.py", 'flags.DEFINE_string("root", "data", "The folder")'),
        ("a.py", 'class Settings(BaseModel):\n    root: str = Field("data", description="The folder")'),
        ("config/defaults.py", '_C.DATA.root = "data"  # The folder'),
        ("configs/small.yaml", "data:\n  root: data  # The folder"),
    ],
)
def test_each_way_to_declare_an_option_gives_its_default_and_help(path, text):
    assert [(o.name, o.default, o.help) for o in read_options(path, text)] == [("root", "data", "The folder")]


def test_a_missing_key_that_is_a_default_names_its_option():
    assert failing(3, "KeyError: 'label'")["option"] == (
        "Set `target_column` (`FitConfig`) to what you have. It defaults to `label`, "
        "which the failing code looks for. Its help says `The column to predict`."
    )


@pytest.mark.parametrize(
    ("line", "path", "option"), [(4, "./data/words.txt", "--data-dir"), (5, "weights/best.pt", "--weights")]
)
def test_a_missing_file_names_the_option_that_gave_its_path(line, path, option):
    assert failing(line, no_file(path))["option"].startswith(f"Set `{option}` (`run_fit.py`)")


def test_a_none_names_the_option_that_has_no_default():
    assert failing(6, NOT_A_PATH)["unset-option"].startswith("Set `--log-file` (`run_fit.py`): it has no")


@pytest.mark.parametrize(
    ("line", "error", "more"),
    [
        (7, "KeyError: 'widths'", RUN),
        (3, "KeyError: 'price'", RUN),
        (5, no_file("data/other.pt"), RUN),
        (5, no_file("weights/best.pt"), "It is another script."),
        (5, no_file("weights/best.pt"), "```\npython run_fit.py --weights weights/best.pt\n```"),
        (3, "KeyError: 'label'", "I know of `target_column`."),
        (4, NOT_A_PATH, RUN),
    ],
)
def test_no_option_is_named_that_may_be_innocent_or_that_they_know(line, error, more):
    assert failing(line, error, more) == {}


def test_of_several_configs_the_one_that_was_used_counts():
    files = PROJECT | {f"configs/{name}.yaml": "start_from: out/last.pt" for name in ("small", "large")}
    assert "configs/large.yaml" in failing(5, no_file("out/last.pt"), "I use large.yaml", files)["option"]
    assert failing(5, no_file("out/last.pt"), "", files) == {}


def test_a_refused_flag_gets_its_new_name_or_the_nearest():
    def refused(flag):
        files = PROJECT | {"CHANGELOG.md": "## 0.5.0\n- Rename `--corpus` to `--data-dir`"}
        return said(crash(f"run_fit.py: error: unrecognized arguments: {flag} x"), files)

    assert refused("--corpus")["renamed"].startswith("Use `--data-dir` in place of `--corpus`")
    assert refused("--data_dir")["nearest"].startswith("Did you mean `--data-dir`?")
    assert refused("--epochs") == refused("--weights") == {}


NO_MEMORY = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
LEVERS = """\
parser.add_argument("--train-batch-size", default=48)
parser.add_argument("--workers", default=0)
parser.add_argument("--device", default="cuda", help="cuda or cpu")
if __name__ == "__main__":
    main()
"""


def options_named(error, more=RUN):
    project = project_of(PROJECT | {"run_fit.py": LEVERS})
    report = crash(error, more, inside="labels = rows[column]", function="fit")
    steps = advise(report, Sources(read_project=lambda _: project)).proposed
    return {named for step in steps if (named := step.text.partition("The project's option is ")[2])}


def test_a_general_step_names_the_projects_own_option():
    assert options_named(NO_MEMORY) == {"`--train-batch-size` (`run_fit.py`), which defaults to `48`."}
    assert options_named("AssertionError: Torch not compiled with CUDA enabled") == {
        "`--device` (`run_fit.py`), which defaults to `cuda`. Its help says `cuda or cpu`."
    }


@pytest.mark.parametrize(
    ("error", "more"),
    [
        (NO_MEMORY, "```\npython run_fit.py --train-batch-size 16\n```"),
        (NO_MEMORY, "```\npython another_script.py\n```"),
        ("RuntimeError: DataLoader worker (pid 41) exited unexpectedly", RUN),
    ],
)
def test_not_one_that_is_stated_or_of_another_script_or_at_its_lowest(error, more):
    assert options_named(error, more) == set()
