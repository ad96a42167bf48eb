import pytest
from packaging.requirements import Requirement

from bot.action.requirements import requirements


def names(trigger="issues", is_self_hosted=False, has_tesseract=False):
    listed = requirements(trigger, is_self_hosted=is_self_hosted, has_tesseract=has_tesseract)
    return {Requirement(line).name for line in listed}


def test_an_answer_needs_neither_the_server_nor_learning():
    assert {"numpy", "PyGithub", "sqlalchemy"} <= names()
    assert not {"flask", "gunicorn", "scikit-learn", "scipy"} & names()


@pytest.mark.parametrize(
    ("job", "more"),
    [
        ({"trigger": "schedule"}, {"scipy"}),
        ({"trigger": "workflow_dispatch"}, {"scipy"}),
        ({"is_self_hosted": True}, {"nvidia-ml-py", "psutil"}),
        ({"has_tesseract": True}, {"pillow"}),
    ],
)
def test_other_jobs_add_what_they_use(job, more):
    assert names(**job) - names() == more
