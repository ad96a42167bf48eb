from classifier.reading import read_report
from knowledge.causes.base import load_knowledge

RESET = "ValueError: the pool was reset twice"
TRACEBACK = f'Traceback (most recent call last):\n  File "gen.py", line 9, in main\n    go()\n{RESET}'


def assess(signature, log, more=""):
    own = f"- {{id: pool, kind: build, title: no pool, signatures: [{signature}], steps: [Wait.]{more}}}"
    return load_knowledge({"own.yaml": own}).assess(read_report("", f"```\n{log}\n```"), kind="build")


def test_a_broad_cause_does_not_put_a_summary_in_place_of_the_root():
    found = assess("step gave up", f"{TRACEBACK}\n\nERROR: the step gave up", ", broad: true")
    assert found.cause.id == "pool"
    assert found.report.root.text == RESET


def test_a_narrow_cause_moves_the_root_to_an_error_that_is_about_as_likely():
    other = TRACEBACK.replace(RESET, "ValueError: the tank ran dry")
    log = f"{TRACEBACK}\n\nDuring handling of the above exception, another exception occurred:\n\n{other}"
    assert assess("pool was reset", log).report.root.text == RESET
    assert assess("tank ran dry", log).report.root.text == "ValueError: the tank ran dry"


def test_a_default_cause_is_about_the_root_whichever_line_it_matched():
    found = assess("step gave up", f"{TRACEBACK}\n\nERROR: the step gave up", ", broad: true, default: true")
    assert (found.hit.error.text, found.error.text) == ("ERROR: the step gave up", RESET)
