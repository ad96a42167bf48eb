import json

import pytest

from classifier.reading import read_report

FRAMES = '  File "/srv/app/loop.py", line 12, in fit\n    rows["tag"]\n'
TRACEBACK = f"Traceback (most recent call last):\n{FRAMES}KeyError: 'tag'"
STARTED = {"time": "2025-06-30T09:58:00Z", "level": "info", "event": "starting the run"}


def lines(*records, indent=None):
    return "\n".join(json.dumps(record, indent=indent) for record in records)


@pytest.mark.parametrize(
    "fields",
    [
        {"exc_info": TRACEBACK},
        {"event": f"stopped\n{TRACEBACK}"},
        {"whatever": TRACEBACK.split("\n")},
        {"error": {"type": "KeyError", "message": "'tag'", "stack_trace": FRAMES}},
        {
            "exception": [
                {
                    "exc_type": "KeyError",
                    "exc_value": "'tag'",
                    "frames": [{"filename": "/srv/app/loop.py", "lineno": 12, "name": "fit"}],
                }
            ]
        },
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_an_exception_is_found_in_whatever_field_holds_it(fields, indent):
    report = read_report("", lines(STARTED, STARTED | {"event": "it stopped"} | fields, indent=indent))
    assert (report.root.text, report.root.line) == ("KeyError: 'tag'", 6 if indent else 2)
    assert (report.project_frame.path, report.project_frame.line) == ("/srv/app/loop.py", 12)


def test_one_record_among_plain_lines_is_read():
    report = read_report("", f"python fit.py --batch_size 24\n{lines(STARTED | {'stack': TRACEBACK})}\nbye")
    assert (report.root.line, report.project_frame.code) == (2, 'rows["tag"]')
    assert report.setup.config == {"batch_size": 24}


def test_settings_in_a_record_are_read_and_its_envelope_is_not():
    log = lines(STARTED | {"config": {"batch_size": 24, "seed": 3}}, STARTED | {"exc": TRACEBACK})
    assert read_report("", log).setup.config == {"batch_size": 24, "seed": 3}


def test_a_credential_in_a_dropped_field_is_still_reported():
    record = STARTED | {"auth": "hf_" + "aB3dE" * 7}
    assert read_report("", lines(record, record)).credentials == ("Hugging Face token",)
