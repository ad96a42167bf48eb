import pytest

from bot.answer import answer
from bot.repository.knowledge import RepositoryKnowledge
from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.project.project import Project
from knowledge.project.snapshot import Snapshot
from knowledge.releases.fetching import PackageIndex
from knowledge.releases.index import ReleaseIndex
from knowledge.releases.statements import with_release_statements
from knowledge.releases.updating import update_library
from tests.rigs.releases import index_of, serving_registry

OLD = """
import warnings
from .clay import Slip
def fire(clay, temp=None, degrees=None):
    if temp is not None:
        warnings.warn("`temp` is deprecated. Use `degrees` instead.")
def wedge(): ...
def trim(pot, tool): ...
class GlazeBucket:
    def __init__(self, size):
        self.dip_count = 0
class Wheel:
    def __init__(self, max_turns=1, lr=0.1): ...
    def throw(self, clay): ...
    def load(self, shelf):
        if shelf > 9:
            raise ValueError("the shelf number is far too high")
"""
NEW = """
def fire(clay, degrees=None, ramp=None): ...
def trim(pot): ...
def sieve(mesh): ...
class GlazeBucket:
    def __init__(self, size, lid): ...
class Wheel:
    def __init__(self, max_turns=1, lr=0.1): ...
    def throw(self, clay, speed=None): ...
    def load(self, shelf):
        if shelf > 9:
            raise ValueError("no kiln has as many shelves as that")
        if not shelf:
            raise ValueError(f"Shelf {shelf} is reserved for test tiles, so pick another one")
"""
BEFORE = {"kiln/__init__.py": OLD, "kiln/clay.py": "class Slip: ..."}
AFTER = {
    "kiln/__init__.py": NEW,
    "kiln/studio/__init__.py": "from .clay import Slip",
    "kiln/studio/clay.py": "class Slip: ...",
}
BASE = "import kiln\nclass TileWheel(kiln.Wheel): ...\n"
LIBRARIES = {
    "kiln": {
        "1.0": BEFORE,
        "1.1.2": BEFORE,
        "2.0.3": (AFTER, ["python>=3.10"]),
        "2.1": (AFTER, ["python>=3.10"]),
    },
    "tiles": {
        "0.1": {"tiles/__init__.py": BASE + "from kiln import wedge"},
        "0.2": {"tiles/__init__.py": BASE},
        "0.3": {"tiles/__init__.py": BASE + "from kiln import sieve"},
    },
    "mosaic": {"5.0": ({"mosaic/__init__.py": ""}, ["kiln<2"])},
}
SITE = "/env/lib/site-packages"
NO_WEDGE = "ImportError: cannot import name 'wedge' from 'kiln'"
NO_SIEVE = "ImportError: cannot import name 'sieve' from 'kiln'"
LACKS_SIEVE = "AttributeError: module 'kiln' has no attribute 'sieve'"
RESERVED = "ValueError: Shelf 0 is reserved for test tiles, so pick another one"
IN_LOAD = ("kiln/__init__.py", "load", "raise ValueError(")
IN_TILES = ("tiles/__init__.py", "<module>", "from kiln import wedge, sieve")


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return index_of(tmp_path_factory.mktemp("index"), LIBRARIES)


def crash(line, error, more="", inside=None):
    text = f'Traceback (most recent call last):\n  File "/home/kim/go.py", line 2, in <module>\n    {line}\n'
    if inside:
        text += '  File "{}/{}", line 9, in {}\n    {}\n'.format(SITE, *inside)
    return f"{more}\n\n```\n{text}{error}\n```\n"


def said(index, body, filed=None):
    assessment = load_knowledge().assess(read_report("It crashes", body))
    return " ".join(s.text for s in with_release_statements([], assessment, index, filed=filed))


def reply(index, body, files=None, commits=None):
    project = files and Project.of(Snapshot(files, "lab/pots", commits=commits or {}))
    known = RepositoryKnowledge(releases=index, read_project=lambda _: project)
    return answer("It crashes", body, known=known).reply or ""


@pytest.mark.parametrize(
    ("line", "error", "expected"),
    [
        (
            "from kiln import wedge",
            NO_WEDGE,
            'kiln removed `kiln.wedge` in 2.0. Run `pip install "kiln<2.0"`.',
        ),
        (
            "from kiln import wedge",
            "ImportError: cannot import name wedge",
            "kiln removed `kiln.wedge` in 2.0.",
        ),
        ("kiln.wedge()", "AttributeError: module kiln has no attribute wedge", '"kiln<2.0"'),
        ("bucket.dip_count", "AttributeError: GlazeBucket has no attribute dip_count", '"kiln<2.0"'),
        (
            "from kiln import sieve",
            NO_SIEVE,
            'kiln has `kiln.sieve` since 2.0, so yours is older. Run `pip install "kiln>=2.0.3"`.',
        ),
        (
            "from kiln import Slip",
            "ImportError: cannot import name 'Slip' from 'kiln'",
            "Use `from kiln.studio import Slip`, or run",
        ),
        (
            "from kiln.clay import Slip",
            "ModuleNotFoundError: No module named 'kiln.clay'",
            "kiln removed `kiln.clay` in 2.0. Use `from kiln.studio import Slip`",
        ),
        ("import kiln.studio", "ModuleNotFoundError: No module named 'kiln.studio'", "since 2.0"),
        (
            "kiln.fire(pot, temp=900)",
            "TypeError: fire() got an unexpected keyword argument 'temp'",
            "kiln removed the argument `temp` of `fire` in 2.0. Use `degrees` instead",
        ),
        (
            "wheel.throw(clay, speed=2)",
            "TypeError: TileWheel.throw() got an unexpected keyword argument 'speed'",
            "kiln has the argument `speed` of `TileWheel.throw` since 2.0",
        ),
        (
            "bucket = GlazeBucket(3, lid=True)",
            "TypeError: __init__() got an unexpected keyword argument 'lid'",
            "kiln has the argument `lid` of `GlazeBucket` since 2.0",
        ),
        (
            "bucket = GlazeBucket(3)",
            "TypeError: GlazeBucket.__init__() missing 1 required positional argument: 'lid'",
            "Since kiln 2.0, `GlazeBucket` requires `lid`. Pass it, or",
        ),
        (
            "kiln.trim(pot, wire)",
            "TypeError: trim() takes 1 positional argument but 2 were given",
            "Since kiln 2.0, `trim` takes fewer positional arguments",
        ),
        (
            "print(bucket.dip_count)",
            "AttributeError: 'GlazeBucket' object has no attribute 'dip_count'",
            "kiln removed `GlazeBucket.dip_count` in 2.0",
        ),
    ],
)
def test_the_error_alone_gives_the_boundary_and_the_way_out(index, line, error, expected):
    assert expected in said(index, crash(line, error))


def test_a_name_that_came_with_a_patch_release_asks_for_the_one_that_was_read(index):
    text = said(index, crash("from kiln import sieve", NO_SIEVE, "kiln==2.0.0"))
    assert "since 2.0.3; you have `2.0.0`" in text and '"kiln>=2.0.3"' in text


def test_an_override_is_told_what_the_library_now_passes(index):
    error = "TypeError: MyWheel.throw() got an unexpected keyword argument 'speed'"
    text = said(
        index, crash("wheel.run()", error, inside=("kiln/__init__.py", "run", "self.throw(c, speed=1)"))
    )
    assert 'Add `speed=None` to its parameters, or run `pip install "kiln<2.0"`' in text


def test_a_decorator_of_another_library_is_not_taken_for_the_caller(index):
    error = "TypeError: fire() got an unexpected keyword argument 'temp'"
    wrapper = ("tiles/__init__.py", "wrapper", "return func(*args, **kwargs)")
    assert "Use `degrees` instead" in said(index, crash("kiln.fire(pot, temp=9)", error, inside=wrapper))


def test_a_keyword_that_the_librarys_decorator_still_takes_is_removed_only_when_that_stops(tmp_path):
    releases = {
        "1.0": {"kiln/__init__.py": "def fire(top_heat=0): ..."},
        "2.0": {"kiln/__init__.py": "def fire(): ...", "kiln/checks.py": "def drop_top_heat(given): ..."},
        "3.0": {"kiln/__init__.py": "def fire(): ...", "kiln/checks.py": ""},
    }
    error = "TypeError: fire() got an unexpected keyword argument 'top_heat'"
    body = crash(
        "kiln.fire(top_heat=9)", error, inside=("kiln/checks.py", "inner", "return f(*args, **kwargs)")
    )
    assert '"kiln<3.0"' in said(index_of(tmp_path, {"kiln": releases}), body)


@pytest.mark.parametrize("loader", ["torch/serialization.py", "joblib/numpy_pickle.py", "dill/_dill.py"])
def test_what_unpickles_a_file_is_not_blamed_for_the_modules_that_it_names(index, loader):
    error = "ModuleNotFoundError: No module named 'kiln.clay'"
    text = said(index, crash("load(path)", error, inside=(loader, "load", "result = unpickler.load()")))
    assert text.endswith('Run `pip install "kiln<2.0"`.')


def test_a_lazy_import_that_fails_with_no_traceback_names_the_importer(index):
    text = said(
        index, f"```\nRuntimeError: Failed to import tiles because of the following error:\n{NO_WEDGE}\n```"
    )
    assert '"tiles>=0.2"' in text


def test_one_library_against_another_gets_both_ways_out_and_the_update_first(index):
    text = said(index, crash("import tiles", NO_WEDGE, inside=IN_TILES))
    assert text.endswith('since 0.2. Run `pip install "tiles>=0.2"`, or else `pip install "kiln<2.0"`.')
    text = said(index, crash("import tiles", NO_SIEVE, inside=IN_TILES))
    assert text.endswith('since 0.3. Run `pip install "kiln>=2.0.3"`, or else `pip install "tiles<0.3"`.')


@pytest.mark.parametrize(
    ("more", "requirements", "broken"),
    [
        ("mosaic==5.0", "", "your mosaic"),
        ("I use Python 3.9.", "", "Python 3.9"),
        ("", "kiln==1.1.0", "the project's requirements"),
    ],
)
def test_the_way_out_that_keeps_the_rest_comes_first(index, more, requirements, broken):
    text = reply(index, crash("import tiles", NO_SIEVE, more, IN_TILES), {"requirements.txt": requirements})
    ways = 'Run `pip install "tiles<0.3"`, or else `pip install "kiln>=2.0.3"`'
    assert f"{ways} (which does not go with {broken})" in text


def test_the_reply_leads_with_the_release_and_drops_the_general_steps(index):
    heading, _quote, steps, _footer = reply(index, crash("from kiln import wedge", NO_WEDGE)).split("\n\n")
    assert heading == "**The installed kiln is too new for this code**"
    assert steps == '- [ ] kiln removed `kiln.wedge` in 2.0. Run `pip install "kiln<2.0"`.'


@pytest.mark.parametrize(
    ("line", "error", "more", "inside"),
    [
        ("from kiln import wedge", f"{NO_WEDGE} (/home/kim/kiln.py)", "", None),
        ("from kiln import wedge", f"{NO_WEDGE} (unknown location)", "", None),
        (
            "kiln.wedge()",
            "AttributeError: partially initialized module 'kiln' has no attribute 'wedge'",
            "",
            None,
        ),
        ("from kiln import wedge", NO_WEDGE, "kiln==1.1.2", None),
        ("from kiln import wedge", NO_WEDGE, "kiln==0.3", None),
        ("from kiln import sieve", NO_SIEVE, "kiln==3.0", None),
        ("kiln.seive()", "AttributeError: module 'kiln' has no attribute 'sieves'", "kiln==3.0", None),
        ("from kiln import fire", "ImportError: cannot import name 'fire' from 'kiln'", "", None),
        ("import kiln", NO_WEDGE, "", ("kiln/clay.py", "<module>", "from kiln import wedge")),
        (
            "self.dip_count += 1",
            "AttributeError: 'GlazeBucket' object has no attribute 'dip_count'",
            "",
            None,
        ),
        (
            "print(b.dip_count)",
            "AttributeError: 'GlazeBucket' object has no attribute 'dip_count'",
            "```python\nclass GlazeBucket:\n    pass\n```",
            None,
        ),
        ("fire(pot, temp=9)", "TypeError: fire() got an unexpected keyword argument 'temp'", "", None),
        ("wheel.load(0)", RESERVED, "", IN_LOAD),
        (
            "kiln.GlazeBucket2D",
            "AttributeError: module 'kiln' has no attribute 'GlazeBucketHolder'",
            "",
            None,
        ),
        ("from kiln.studio import Oven", "ModuleNotFoundError: No module named 'kiln.studio'", "", None),
        ("wheel.load(99)", "ValueError: no kiln has as many shelves as that", "It used to work.", IN_LOAD),
    ],
)
def test_a_look_alike_gets_no_claim(index, line, error, more, inside):
    assert said(index, crash(line, error, more, inside)) == ""


@pytest.mark.parametrize(
    ("written", "meant"), [("turns", "max_turns"), ("learning_rate", "lr"), ("max_turn", "max_turns")]
)
def test_a_name_that_was_never_there_gets_the_nearest_and_no_version(index, written, meant):
    error = f"TypeError: Wheel.__init__() got an unexpected keyword argument '{written}'"
    text = said(index, crash(f"kiln.Wheel({written}=3)", error))
    assert text.startswith(f"Did you mean `{meant}`?") and "install" not in text


def test_an_added_check_is_named_to_someone_whose_code_is_older(index):
    expected = "kiln added this check in 2.0"
    assert expected in said(index, crash("wheel.load(0)", RESERVED, "This ran fine last year.", IN_LOAD))
    assert '"kiln<2.0"' in said(index, f"It used to work with kiln.\n\n```\n{RESERVED}\n```")


@pytest.mark.parametrize(
    ("requirements", "changed", "is_named"),
    [
        ("kiln==1.1.0", "2026-09", True),
        ("kiln", "2025-06", True),
        ("kiln>=1", "2026-09", False),
        ("kiln==2.0.1", "2026-09", False),
    ],
)
def test_the_projects_requirements_or_age_show_that_the_code_is_older(index, requirements, changed, is_named):
    body = crash("wheel.load(0)", RESERVED, inside=IN_LOAD)
    text = reply(index, body, {"requirements.txt": requirements}, {"abc": f"{changed}-01T00:00:00Z"})
    assert ("added this check" in text) == is_named


def test_a_report_of_the_past_is_told_nothing_of_later_releases(index):
    body = crash("from kiln import sieve", NO_SIEVE)
    assert said(index, body, "2026-01-15") == "" and said(index, body, "2026-03-15")


def test_a_report_that_has_no_use_for_the_index_does_not_open_it():
    class Closed(ReleaseIndex):
        packages = property(lambda _: pytest.fail("the index was read"))

    assert said(Closed(), crash("model(x)", "RuntimeError: CUDA out of memory.")) == ""


def test_the_shipped_index_knows_the_training_stack():
    error = "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'"
    inside = ("peft/peft_model.py", "<module>", "from transformers import Cache, EncoderDecoderCache")
    text = answer("It crashes", crash("import peft", error, inside=inside)).reply
    assert "since 4.43" in text and '"peft<0.14"' in text


def test_where_either_lightning_may_be_installed_both_are_named():
    error = "AttributeError: type object 'Trainer' has no attribute 'from_argparse_args'"
    text = answer("It crashes", crash("Trainer.from_argparse_args(args)", error)).reply
    assert '<2.0"`. If you use lightning' in text


@pytest.mark.parametrize(("gap", "expected"), [(1, '"kiln>=3.0"'), (8, '"kiln<2.0"')])
def test_a_name_that_came_back_is_the_same_only_after_a_short_time(tmp_path, gap, expected):
    releases = {"1.0": BEFORE, **{f"2.{n}": AFTER for n in range(gap)}, "3.0": BEFORE}
    assert expected in said(index_of(tmp_path, {"kiln": releases}), crash("from kiln import wedge", NO_WEDGE))


def test_a_name_that_a_deprecation_may_still_serve_gets_no_boundary(tmp_path):
    serving = "old = dict.fromkeys(['wedge'])\ndef __getattr__(name):\n    return old[name]"
    index = index_of(tmp_path, {"kiln": {"1.0": BEFORE, "2.0": {"kiln/__init__.py": serving}}})
    assert said(index, crash("from kiln import wedge", NO_WEDGE)) == ""


@pytest.mark.parametrize(
    "body",
    [
        crash("from kiln import sieve", NO_SIEVE, "kiln version: 2.1.1\n\n- `kiln` version: 2.1.0"),
        crash("from kiln import sieve", NO_SIEVE, "I have kiln==2.1.0, and also see it with kiln==2.0.3."),
        crash("kiln.clay.Slip()", "AttributeError: module 'kiln' has no attribute 'clay'"),
        "With kiln: `TypeError: Wheel.throw() takes 2 positional arguments but 3 were given`",
    ],
)
def test_a_report_that_leaves_the_boundary_in_doubt_gets_no_claim(index, body):
    assert said(index, body) == ""


def test_where_a_local_file_would_fail_alike_no_version_is_claimed_until_one_is_stated(index):
    text = reply(index, crash("kiln.sieve()", LACKS_SIEVE))
    assert "named `kiln`, rename it" in text and "kiln.__version__" in text and "pip install" not in text
    for more in ("kiln==1.1.2", f"{SITE}/kiln/clay.py:3: UserWarning: too wet"):
        text = said(index, crash("kiln.sieve()", LACKS_SIEVE, more))
        assert "kiln>=2.0.3" in text and "hides" not in text


def test_deep_in_a_run_a_local_file_is_only_a_possibility(index):
    text = said(index, crash("kiln.sieve()", LACKS_SIEVE).replace("<module>", "train"))
    assert "named `kiln` hides the library" in text and "kiln>=2.0.3" in text


@pytest.mark.parametrize(
    "hook", ["def __getattr__(name):\n    raise AttributeError(name)", "sys.modules[__name__] = Lazy()"]
)
def test_a_library_that_refuses_names_itself_must_be_in_the_traceback(tmp_path, hook):
    index = index_of(tmp_path, {"kiln": {"1.0": {"kiln/__init__.py": hook}, "2.0.3": AFTER}})
    refusal = ("kiln/__init__.py", "__getattr__", "raise AttributeError(name)")
    text = said(index, crash("kiln.sieve()", LACKS_SIEVE, inside=refusal))
    assert "kiln>=2.0.3" in text and "hides" not in text
    text = said(index, crash("kiln.sieve()", LACKS_SIEVE).replace("<module>", "train"))
    assert "rename it" in text and "pip install" not in text


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("kiln.sieve()", LACKS_SIEVE),
        ("import kiln.studio", "ModuleNotFoundError: No module named 'kiln.studio'"),
    ],
)
@pytest.mark.parametrize(
    ("other", "is_claimed"), [("kiln.py", False), ("kiln/__init__.py", False), ("tools/kiln.py", True)]
)
def test_the_projects_files_show_whether_one_hides_the_library(index, line, error, other, is_claimed):
    text = reply(index, crash(line, error), {"go.py": f"import kiln\n{line}\n", other: "heat = 1\n"})
    assert ("kiln>=2.0.3" in text) == is_claimed


@pytest.mark.parametrize(("script", "is_claimed"), [("kim/go.py", False), ("kim/kiln/go.py", True)])
def test_a_folder_of_the_librarys_name_that_the_script_imports_from_hides_it(index, script, is_claimed):
    error = "ModuleNotFoundError: No module named 'kiln.studio'"
    body = crash("import pots", error, inside=("pots.py", "<module>", "import kiln.studio"))
    body = body.replace(SITE, "/home/kim/kiln").replace("kim/go.py", script)
    assert bool(said(index, body)) == is_claimed


def test_a_name_that_needs_an_optional_package_is_too_new_only_for_a_stated_version(tmp_path):
    optional = {"kiln/__init__.py": "if has_mesh():\n    from .mesh import sieve"}
    index = index_of(tmp_path, {"kiln": {"1.0": BEFORE, "2.0": optional}})
    assert said(index, crash("from kiln import sieve", NO_SIEVE)) == ""
    assert "kiln>=2.0" in said(index, crash("from kiln import sieve", NO_SIEVE, "kiln==1.0"))


def test_a_condition_over_most_of_a_module_is_taken_to_hold(tmp_path):
    most = {
        "kiln/__init__.py": "if has_clay():\n    from .tools import sieve, rib, wire, bat, sponge, needle"
    }
    index = index_of(tmp_path, {"kiln": {"1.0": BEFORE, "2.0": most}})
    assert "kiln>=2.0" in said(index, crash("from kiln import sieve", NO_SIEVE))


@pytest.mark.parametrize(("name", "is_claimed"), [("shelves_", False), ("shelves", True)])
def test_an_attribute_that_only_fitting_sets_shows_no_old_release(tmp_path, name, is_claimed):
    source = "class KilnModel:\n    def fit(self):\n        self.{} = 1"
    releases = {
        "1.0": {"kiln/__init__.py": source.format("n")},
        "2.0": {"kiln/__init__.py": source.format(name)},
    }
    body = crash(f"print(model.{name})", f"AttributeError: 'KilnModel' object has no attribute '{name}'")
    assert bool(said(index_of(tmp_path, {"kiln": releases}), body)) == is_claimed


def test_a_private_name_of_native_code_is_too_new_only_for_a_stated_version(tmp_path):
    native = {"kiln/__init__.py": "", "kiln/_C.cpython-311-darwin.so": ""}
    stub = {"kiln/_C.pyi": "def cuda_spin() -> None: ..."}
    index = index_of(tmp_path, {"kiln": {"1.0": native, "2.0": native | stub}})
    error = "AttributeError: module 'kiln._C' has no attribute 'cuda_spin'"
    assert said(index, crash("kiln._C.cuda_spin()", error)) == ""
    assert "kiln>=2.0" in said(index, crash("kiln._C.cuda_spin()", error, "kiln==1.0"))


@pytest.mark.parametrize(
    ("line", "error", "more", "is_claimed"),
    [
        ("from kiln import sieve", NO_SIEVE, "I cannot upgrade kiln on this cluster.", False),
        ("from kiln import sieve", NO_SIEVE, "We can't update, sadly.", False),
        ("from kiln import sieve", NO_SIEVE, "I have the latest version of kiln.", False),
        ("from kiln import wedge", NO_WEDGE, "I don't want to downgrade because of other code.", False),
        ("from kiln import wedge", NO_WEDGE, "I am unable to change the version of `kiln`.", False),
        ("from kiln import wedge", NO_WEDGE, "I cannot upgrade kiln on this cluster.", True),
        ("from kiln import wedge", NO_WEDGE, "I have the latest version of kiln.", True),
        ("from kiln import sieve", NO_SIEVE, "I cannot upgrade the driver.", True),
        ("from kiln import sieve", NO_SIEVE, "This is the latest kiln example.", True),
    ],
)
def test_no_release_is_offered_against_what_the_reporter_says(index, line, error, more, is_claimed):
    assert bool(said(index, crash(line, error, more))) == is_claimed


def test_the_way_out_that_the_reporter_has_ruled_out_comes_last(index):
    text = said(index, crash("import tiles", NO_SIEVE, "I can't upgrade kiln.", IN_TILES))
    assert text.endswith('"tiles<0.3"`, or else `pip install "kiln>=2.0.3"` (which you have ruled out).')


def test_a_name_that_may_have_stayed_for_long_gets_no_boundary(tmp_path):
    with serving_registry() as registry:
        for version, source in {"2022": OLD, "2023": "globals().update(more)", "2025": NEW}.items():
            registry.publish("kiln", version, {"kiln/__init__.py": source}, day=f"{version}-01-01")
        update_library("kiln", ReleaseIndex(), PackageIndex(registry.url, tmp_path / "cache"), tmp_path)
    assert said(ReleaseIndex(tmp_path), crash("from kiln import wedge", NO_WEDGE)) == ""


@pytest.mark.parametrize(("pin", "is_broken"), [("v1.1.0", True), ("v2.0.1", False)])
def test_a_pin_may_be_written_as_a_tag(index, pin, is_broken):
    body = crash("import tiles", NO_SIEVE, inside=IN_TILES)
    text = reply(index, body, {"requirements.txt": f"kiln=={pin}"})
    assert "kiln>=2.0.3" in text and ("does not go with the project's" in text) == is_broken


@pytest.mark.parametrize(
    ("pin", "expected"), [("==2.0.1", "kiln<2.0"), ("==1.1.0", "kiln==1.1.0"), (">1.0,<=1.1.1", "<=1.1.1")]
)
def test_the_projects_pin_is_offered_only_if_it_may_have_the_name(index, pin, expected):
    text = reply(index, crash("from kiln import wedge", NO_WEDGE), {"requirements.txt": f"kiln{pin}"})
    assert expected in text and text.count("pip install") == 1


def test_an_override_is_not_taken_for_its_namesake_in_a_library_that_the_report_does_not_show():
    error = "TypeError: ChatGLMTokenizer._pad() got an unexpected keyword argument 'padding_side'"
    inside = ("transformers/tokenization_utils_base.py", "pad", "encoded_inputs = self._pad(")
    reply = answer("", crash("tokenizer(text)", error, inside=inside)).reply
    assert reply.count('"transformers<4.45"') == 1 and "diffusers" not in reply
