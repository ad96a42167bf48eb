import json

import pytest

from classifier.reading import read_report

ERROR = {
    "output_type": "error",
    "ename": "KeyError",
    "evalue": "'tag'",
    "traceback": [
        "\x1b[31mKeyError\x1b[0m      Traceback (most recent call last)",
        "File \x1b[32m/srv/app/loop.py:12\x1b[0m, in fit(rows)\n---> 12 rows['tag']\n",
        "\x1b[31mKeyError\x1b[0m: 'tag'",
    ],
}
PICTURE = {"output_type": "display_data", "data": {"image/png": "iVBO" * 200_000, "text/plain": ["<Figure>"]}}
STEPS = {"output_type": "stream", "name": "stdout", "text": ["step 1 loss 2.5\n", "step 2 loss 2.1\n"]}


def notebook(*outputs, source=("batch_size = 24\n", "lr = 0.003"), indent=1):
    cells = [
        {"cell_type": "markdown", "source": ["RuntimeError: CUDA out of memory means a smaller batch"]},
        {"cell_type": "code", "outputs": [], "source": source},
        {"cell_type": "code", "outputs": outputs, "source": "fit(rows)"},
    ]
    return json.dumps({"cells": cells, "metadata": {"colab": {"seed": 1}}, "nbformat": 4}, indent=indent)


@pytest.mark.parametrize(
    "text",
    [
        notebook(STEPS, ERROR),
        notebook(STEPS, ERROR, indent=None),
        notebook(PICTURE, STEPS, PICTURE, ERROR, PICTURE),
        f"My notebook stops:\n```json\n{notebook(STEPS, ERROR)}\n```\nWhy?",
        notebook(STEPS, ERROR).partition('"fit(rows)"')[0],
    ],
    ids=["saved", "on one line", "with pictures", "pasted", "cut short"],
)
def test_a_notebook_gives_its_error_frame_and_settings(text):
    report = read_report("", text)
    assert (report.root.text, report.step) == ("KeyError: 'tag'", 2)
    assert "KeyError\\u001b[0m: 'tag'" in text.split("\n")[report.root.line - 1]
    assert (report.project_frame.line, report.project_frame.code) == (12, "rows['tag']")
    assert report.setup.config == {"batch_size": 24, "lr": 0.003}
    assert len(report.text) < 500


def test_an_error_without_a_traceback_is_read():
    assert read_report("", notebook(ERROR | {"traceback": []})).root.text == "KeyError: 'tag'"


def test_a_notebook_that_did_not_fail_shows_no_error():
    assert read_report("", notebook(STEPS, PICTURE)).errors == ()


def test_a_notebook_of_markdown_alone_is_empty():
    assert read_report("", '{"cells": [{"cell_type": "markdown", "source": "Notes"}]}').text == ""


def test_a_credential_in_a_cell_is_masked():
    secret = "Zq8" * 8
    report = read_report("", notebook(ERROR, source=[f'os.environ["MY_API_KEY"] = "{secret}"']))
    assert secret not in report.text and report.credentials
