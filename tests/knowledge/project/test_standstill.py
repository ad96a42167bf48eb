from dataclasses import replace
from datetime import date

import pytest

from classifier.reading import read_report
from knowledge.advice import Sources, advise
from knowledge.project.changes import Change
from knowledge.project.project import Project
from knowledge.project.snapshot import Snapshot

LINE = "from oldlib.layers import SpatialMixer"
REPORT = f"""Traceback (most recent call last):
  File "/home/kim/mixnet/nets/mixer.py", line 1, in <module>
    {LINE}
ImportError: cannot import name 'SpatialMixer' from 'oldlib.layers'
"""


def offered(requirements, latest, touched=None, report=REPORT):
    files = {"requirements.txt": requirements, "nets/mixer.py": LINE}
    project = Project.of(Snapshot(files, "lab/mixnet", commits={"abc": f"{latest}T08:00:00Z"}))
    if touched:
        project = replace(project, commits_touching=lambda path: [Change("commit", "", "", at=touched[path])])
    advice = advise(read_report("It crashes", report), Sources(read_project=lambda _: project))
    return " ".join(s.text for s in advice.selection.shown if s.id == "project/of-its-day")


def test_a_project_that_stands_still_and_pins_nothing_is_offered_the_libraries_of_its_day():
    assert "`uv pip install --exclude-newer 2022-03-06 -r requirements.txt`" in offered(
        "oldlib>=1", "2022-03-05"
    )


def test_its_day_is_when_the_code_or_the_requirements_changed_and_not_the_readme():
    touched = {"requirements.txt": "2020-01-01T00:00:00Z", "nets": "2020-12-31T00:00:00Z"}
    assert "--exclude-newer 2021-01-01 " in offered("oldlib", "2023-03-05", touched)


@pytest.mark.parametrize(("requirements", "latest"), [("oldlib==1.2", "2022-03-05"), ("oldlib", None)])
def test_one_that_pins_or_is_alive_is_not(requirements, latest):
    assert offered(requirements, latest or date.today()) == ""


def test_older_libraries_bring_back_no_name_of_python_itself():
    report = REPORT.replace("from 'oldlib.layers'", "from 'collections'")
    assert offered("oldlib", "2022-03-05", report=report) == ""
