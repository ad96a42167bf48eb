"""What the index reads from a release's source, asked as `releases show` asks it."""

import zipfile

import pytest

from knowledge.releases.history import Histories
from knowledge.releases.timeline import timeline
from tests.rigs.releases import index_of

FILES = {
    "kiln/__init__.py": """
        from typing import TYPE_CHECKING
        from .heat import *
        from .cool import *
        from .parts.fan import Fan as Blower
        import os
        del os
        if TYPE_CHECKING:
            from .parts.fan import Fan
        if __name__ == "__main__":
            parser = None
    """,
    "kiln/heat.py": """
        from math import inf
        __all__ = ["fire"]
        def fire(clay, /, *, cone=6): ...
        def stoke(**options):
            return options.pop("wood", None), burn(**options)
        @deprecate_kwarg("temp", new_name="degrees")
        def soak(degrees): ...
    """,
    "kiln/cool.py": "def vent(): ...\ndef _seal(): ...\nfrom . import *",
    "kiln/parts/__init__.py": "",
    "kiln/parts/fan.py": """
        from dataclasses import dataclass
        from elsewhere import Motor
        class Part:
            def __init__(self, serial=None, **rest):
                if rest:
                    raise ValueError(f"Unexpected keyword arguments: {rest}")
                self.serial = serial
            @property
            def age(self): ...
        class Fan(Part):
            def __init__(self, blades, **rest):
                super().__init__(**rest)
        class Pump(Motor): ...
        class Dial:
            def __getattr__(self, name): ...
        @dataclass
        class Options:
            speed: int = 1
        @dataclass
        class FanOptions(Options):
            pitch: float = 0.5
    """,
    "kiln/lazy/__init__.py": """
        import sys
        from typing import TYPE_CHECKING
        _structure = {"glaze": ["Glaze", "Frit"]}
        if TYPE_CHECKING:
            from .glaze import Glaze
        else:
            sys.modules[__name__] = LazyModule(__name__, _structure)
    """,
    "kiln/lazy/glaze.py": "class Glaze: ...",
    "kiln/old.py": """
        _gone = {"bisque": "no more"}
        def __getattr__(name):
            if name == "raku":
                return 1
            if name in _gone:
                raise AttributeError(_gone[name])
            raise AttributeError(name)
    """,
    "kiln/proxy.py": "def __getattr__(name):\n    return getattr(other, name)",
    "kiln/native.cpython-311-darwin.so": "",
    "kiln/native.pyi": "def spin(rate: int) -> None: ...",
    "kiln/heat.pyi": "def draught() -> None: ...",
    "kiln/parts.py": "def stale(): ...",
    "kiln/future.py": "def f(:",
    "kiln/tests/test_heat.py": "def test_fire(): ...",
}


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return index_of(tmp_path_factory.mktemp("index"), {"kiln": {"1.0": FILES}})


def state(index, asked):
    histories, library = Histories(index), index.library("kiln")
    name, _, keyword = asked.rstrip(")").partition("(")
    history = histories.of_name(name)
    if keyword:
        history = histories.of_keyword(library, histories.lookup(library).resolve(name), "", keyword)
    return (
        "there" if history.works else "not known" if history.unsure else "absent" if history.fails else None
    )


@pytest.mark.parametrize(
    "asked",
    [
        "kiln.fire",
        "kiln.vent",
        "kiln.Blower",
        "kiln.parts",
        "kiln.heat.inf",
        "kiln.lazy.Glaze",
        "kiln.old.raku",
        "kiln.native.spin",
        "kiln.Blower.serial",
        "kiln.Blower.age",
        "kiln.fire(cone)",
        "kiln.heat.stoke(wood)",
        "kiln.heat.soak(temp)",
        "kiln.Blower(blades)",
        "kiln.Blower(serial)",
        "kiln.parts.fan.FanOptions(speed)",
        "kiln.native.spin(rate)",
    ],
)
def test_what_a_release_has_is_found(index, asked):
    assert state(index, asked) == "there"


@pytest.mark.parametrize(
    "asked",
    [
        "kiln.inf",
        "kiln.parts.stale",
        "kiln.fire(clay)",
        "kiln.stoke",
        "kiln._seal",
        "kiln.os",
        "kiln.Fan",
        "kiln.parser",
        "kiln.tests",
        "kiln.lazy.Slip",
        "kiln.old.bisque",
        "kiln.old.other",
        "kiln.Blower.speed",
        "kiln.fire(heat)",
        "kiln.Blower(speed)",
        "kiln.parts.fan.Options(pitch)",
    ],
)
def test_what_it_lacks_is_absent(index, asked):
    assert state(index, asked) == "absent"


@pytest.mark.parametrize(
    "asked",
    [
        "kiln.lazy.Frit",
        "kiln.heat.draught",
        "kiln.proxy.any",
        "kiln.native.stop",
        "kiln.future.f",
        "kiln.parts.fan.Dial.any",
        "kiln.parts.fan.Pump.any",
        "kiln.heat.stoke(coal)",
        "kiln.native.spin(turns)",
        "kiln.parts.fan.Pump(flow)",
    ],
)
def test_what_its_source_cannot_tell_is_not_known(index, asked):
    assert state(index, asked) == "not known"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("if has_mesh():\n    def sieve(): ...", "optional"),
        ("if has_mesh():\n    from .mesh import *", "optional"),
        ("try:\n    from .mesh import sieve\nexcept ImportError:\n    pass", "optional"),
        ("try:\n    from .mesh import sieve\nexcept ImportError:\n    sieve = None", "there"),
        ("try:\n    from .mesh import sieve\nexcept ImportError:\n    raise SystemExit", "there"),
        ("try:\n    from .mesh import sieve\nexcept ImportError:\n    from .dummy_mesh import *", "there"),
        ("if is_fine():\n    sieve = 1\nelse:\n    sieve = 2", "there"),
        ("from .mesh import *", "there"),
        (
            "if TYPE_CHECKING or SLOW:\n    from .mesh import sieve\nelse:\n    modules[__name__] = Lazy()",
            "there",
        ),
    ],
)
def test_a_name_that_not_every_install_has_is_optional(tmp_path, source, expected):
    files = {"kiln/__init__.py": source, "kiln/mesh.py": "def sieve(): ..."}
    assert timeline("kiln.sieve", index_of(tmp_path, {"kiln": {"1.0": files}}))[1].split() == [
        expected,
        "1.0",
    ]


def test_nothing_of_a_release_is_run_and_none_of_its_sentences_is_kept(tmp_path):
    source = (
        f"open({str(tmp_path / 'ran')!r}, 'w')\nraise ValueError('the glaze has crawled badly')  # remark"
    )
    index_of(tmp_path, {"kiln": {"1.0": {"kiln/__init__.py": source}}})
    with zipfile.ZipFile(tmp_path / "kiln.zip") as file:
        text = b"".join(map(file.read, file.namelist()))
    assert b"kiln" in text and b"glaze" not in text and b"remark" not in text
    assert not (tmp_path / "ran").exists()


def test_a_names_history_lists_its_runs_of_releases(tmp_path):
    has, lacks = {"kiln/__init__.py": "def fire(cone): ..."}, {"kiln/__init__.py": ""}
    index = index_of(tmp_path, {"kiln": {"0.9": lacks, "0.10": has, "1.0": has, "2.0": lacks}})
    runs = ["  absent     0.9", "  there      0.10 to 1.0", "  absent     2.0"]
    assert (
        timeline("fire", index)
        == timeline("kiln.fire", index)
        == [
            "kiln.fire, in kiln:",
            *runs,
        ]
    )
    assert timeline("kiln.fire(cone)", index)[1:] == runs
    assert timeline("kiln.ice", index) == []
