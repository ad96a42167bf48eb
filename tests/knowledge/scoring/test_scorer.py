from classifier.reading import read_report
from knowledge.advice import Sources, advise
from knowledge.causes.base import load_knowledge
from knowledge.learning.verdicts import shipped_verdicts

ERROR = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"


def chances(text):
    return {s.id: s.chance for s in advise(read_report("Training fails", text), Sources()).proposed}


def test_advice_is_worth_less_to_a_reporter_who_has_found_the_fix():
    plain = chances(f"What should I do?\n\n{ERROR}")
    known = chances(f"The bug is in the loss. I fixed it by detaching it, and can open a PR.\n\n{ERROR}")
    steps = [name for name in plain if name.startswith("cause/") and name in known]
    assert steps and all(known[name] < plain[name] for name in steps)


def test_the_shipped_verdicts_are_mostly_on_steps_that_still_have_those_words():
    causes = load_knowledge().catalogue.causes.values()
    present = {f"cause/{cause.id}/{step.name}" for cause in causes for step in cause.steps}
    judged = [name for one in shipped_verdicts().values() for name in one if name.startswith("cause/")]
    steps = [name for name in judged if name.count("/") == 2]
    assert sum(name in present for name in steps) > 0.9 * len(steps) > 1000
