import pytest

from classifier.reading import read_report
from knowledge.project.snapshot import Snapshot
from knowledge.project.sources.locating import Location, SourceFiles

LOOP = """\
def warm_up(batch):
    weights = batch["class_weights"]
    return weights


class Trainer:
    def __init__(self, options):
        self.patience = options["patience"] * 2

    def weigh(self, batch):
        weights = batch["class_weights"]
        scaled = self.heads[0](weights)
        if not weights:
            raise ValueError(
                "no class weights"
            )
        return rescale(
            weights,
            "mean",
        )
"""
FILES = {
    "pyproject.toml": '[project]\nname = "tinyfit"\n',
    "src/tinyfit/__init__.py": "from tinyfit.loop import Trainer\n",
    "src/tinyfit/loop.py": LOOP,
    "src/tinyfit/utils.py": "def seed_everything(seed):\n    random.seed(seed)\n",
    "src/tinyfit/torch/__init__.py": "import os\n",
    "nn/modules/module.py": "def _call_impl(self):\n    return forward_call(*args, **kwargs)\n",
    "train.py": "def main():\n    loss.backward()\n    resume_curriculum(options.stage_file)\n",
}
SITE = "/opt/env/lib/python3.11/site-packages"
WEIGHTS = 'weights = batch["class_weights"]'
TORCH = (f"{SITE}/torch/nn/modules/module.py", 9, "_call_impl", "return forward_call(*args, **kwargs)")


def traceback(*frames, error="KeyError: 'class_weights'"):
    lines = [f'  File "{path}", line {n}, in {name}\n    {code}\n' for path, n, name, code in frames]
    return f"Traceback (most recent call last):\n{''.join(lines)}{error}\n"


def installed(code=WEIGHTS, function="weigh", line=40, file="loop.py"):
    return f"{SITE}/tinyfit/{file}", line, function, code


def locate(text, files=FILES):
    return SourceFiles(Snapshot(files, "lab/tinyfit")).locate(read_report("Crash", text))


def test_the_line_is_found_by_its_text_and_function():
    assert locate(traceback(("mine.py", 3, "<module>", "go()"), installed(line=2))) == Location(
        "src/tinyfit/loop.py", 11, WEIGHTS, "weigh", "same", True, False, True, True
    )


@pytest.mark.parametrize(
    "path",
    [
        r"C:\Users\kim\anaconda3\Lib\site-packages\tinyfit\loop.py",
        "/usr/lib/python3/dist-packages/tinyfit-0.3-py3.8.egg/tinyfit/loop.py",
        "/content/drive/My Drive/tinyfit-main/src/tinyfit/loop.py",
        "/srv/tools/../tinyfit/loop.py",
        "./src/tinyfit/loop.py",
    ],
)
def test_any_folder_maps_onto_the_repository(path):
    found = locate(traceback((path, 70, "weigh", WEIGHTS)))
    assert (found.path, found.line) == ("src/tinyfit/loop.py", 11)


@pytest.mark.parametrize(
    "frame",
    [
        TORCH,
        ("/home/kim/pytorch/torch/nn/modules/module.py", *TORCH[1:]),
        (f"{SITE}/torch/__init__.py", 1, "<module>", "import os"),
        (f"{SITE}/other/loop.py", 11, "weigh", WEIGHTS),
        ("/home/kim/thesis/train.py", 80, "main", "loss.backward()"),
        ("train.py", 80, "main", "plot(history)"),
        ("/home/kim/thesis/utils.py", 2, "read_labels", "rows = parse(table)"),
        ("/home/kim/tinyfit/mine.py", 2, "read_labels", "rows = parse(table)"),
    ],
)
def test_a_file_that_only_shares_a_name_is_not_the_projects(frame):
    assert locate(traceback(frame)) is None


def test_a_script_is_known_by_an_unusual_line():
    found = locate(traceback(("train.py", 80, "main", "resume_curriculum(options.stage_file)")))
    assert (found.path, found.line) == ("train.py", 3)


def test_a_script_is_known_by_the_checkout_that_it_lies_in():
    script = ("/srv/x/train.py", 80, "main", "start()")
    found = locate(traceback(script, ("/srv/x/src/tinyfit/loop.py", 11, "weigh", WEIGHTS)))
    assert (found.state, found.all_same, found.called_from_outside) == ("same", False, False)


def test_a_folder_named_after_an_installed_project_is_no_checkout():
    found = locate(traceback(("/home/kim/tinyfit/train.py", 80, "main", "start()"), installed()))
    assert (found.all_same, found.called_from_outside) == (True, True)


@pytest.mark.parametrize(
    ("frame", "line"),
    [
        (installed("self.patience = options['patience']  2", "**init**"), 8),
        (installed("scaled = self.heads0"), 12),
        (installed('weights = batch["class_wei'), 11),
        (installed(WEIGHTS + "  # by class"), 11),
        (installed("return rescale(weights, 'mean')"), 17),
        (installed("from tinyfit.loop import Trainer", "", file="**init**.py"), 1),
    ],
)
def test_damage_and_reformatting_are_no_change(frame, line):
    found = locate(traceback(frame))
    assert (found.state, found.line) == ("same", line)


def test_a_flattened_traceback_is_mapped():
    text = traceback(installed(f"{WEIGHTS}\n    ~~~~~^^^^^^^"), TORCH)
    found = locate(" ".join(text.split()))
    assert (found.line, found.state, found.is_innermost) == (11, "same", False)


@pytest.mark.parametrize("code", ['weights = batch["weights"]', "weights = batch", "return weights"])
def test_text_that_left_the_function_has_changed(code):
    found = locate(traceback(installed(code)))
    assert (found.state, found.line, found.code, found.all_same) == ("changed", None, code, False)


def test_a_function_that_moved_is_followed_only_to_one_place():
    text = traceback(installed(file="old.py"))
    assert (locate(text).path, locate(text).line) == ("src/tinyfit/loop.py", 11)
    found = locate(text, FILES | {"src/tinyfit/twin.py": LOOP})
    assert (found.path, found.state, found.is_file_gone) == ("src/tinyfit/old.py", "changed", True)


def test_a_generated_file_is_not_taken_for_a_removed_one():
    assert locate(traceback(installed("build(descriptor)", file="events_pb2.py"))) is None


@pytest.mark.parametrize(("reported", "line"), [(12, 12), (2, None)])
def test_an_unquoted_frame_keeps_its_number_only_inside_its_function(reported, line):
    found = locate(traceback(installed("", line=reported)))
    assert (found.state, found.line, found.code) == ("unquoted", line, "")


@pytest.mark.parametrize("code", ["raise ValueError(", '"no class weights"'])
def test_a_deliberate_raise_is_told(code):
    assert locate(traceback(installed(code))).is_raise


def test_the_second_half_of_a_chain_names_the_caller():
    inner = traceback((f"{SITE}/pandas/core/base.py", 5, "get_loc", "return self._engine.get_loc(key)"))
    chain = "\nDuring handling of the above exception, another exception occurred:\n\n"
    found = locate(inner + chain + traceback(installed(), TORCH))
    assert (found.line, found.is_innermost) == (11, False)


def test_a_workers_frame_beats_the_main_process():
    main = traceback(
        installed(function="warm_up"), error="KeyError: Caught KeyError in DataLoader worker process 0."
    )
    assert locate(f"{main}Original {traceback(installed())}").line == 11
    in_library = locate(f"{main}Original {traceback(TORCH)}")
    assert (in_library.line, in_library.is_innermost) == (2, False)


def test_a_notebooks_traceback_is_mapped():
    text = (
        "KeyError                    Traceback (most recent call last)\n"
        "Cell In[3], line 1\n----> 1 trainer.weigh(batch)\n\n"
        f"File {SITE}/tinyfit/loop.py:31, in Trainer.weigh(self, batch)\n"
        f"     30 def weigh(self, batch):\n---> 31     {WEIGHTS}\n\nKeyError: 'class_weights'"
    )
    found = locate(text)
    assert (found.line, found.called_from_outside) == (11, True)


@pytest.mark.parametrize("quote", ["and so on for many lines", "这里省略", "(* user code *)"])
def test_words_in_place_of_the_code_are_no_change(quote):
    assert locate(traceback(installed(quote))).state == "unquoted"


def test_the_lines_of_any_network_do_not_make_a_flat_project_ours():
    files = {
        "train.py": "def main():\n    train(args)\n\nmain()\n",
        "model.py": "def forward(self, x):\n    x = self.fc(x)\n    x = self.time_emb(x)\n",
    }
    frames = [("/w/train.py", 300, "<module>", "main()"), ("/w/train.py", 200, "main", "train(args)")]
    assert locate(traceback(*frames, ("/w/model.py", 55, "forward", "x = self.fc(x)")), files) is None
    assert locate(traceback(("/w/model.py", 55, "forward", "x = self.time_emb(x)")), files).line == 3


def test_one_line_with_one_name_of_its_own_is_enough_wherever_it_has_drifted():
    line = "loss = criterion(outputs, labels) / accum"
    files = {"train.py": f"def train():\n    {line}\n"}
    assert locate(traceback(("/w/anything/train.py", 90, "train", line)), files).line == 2
