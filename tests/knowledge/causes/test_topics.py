import pytest

from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.causes.cause import Step
from knowledge.causes.topics import reason_against
from tests.rigs.advice import proposal

ERROR = "RuntimeError: the pool is exhausted"
TRIED, RUN = "the reporter has tried it", "$ python train.py"


def reason(topic, text):
    report = read_report("", f"{text}\n\n{ERROR}")
    return reason_against(Step(do="Do it.", topic=topic), report)


@pytest.mark.parametrize(
    ("topic", "why", "against", "not_against"),
    [
        ("batch-size", "the setting is already 1", f"{RUN} --batch_size 1", f"{RUN} --batch_size 16"),
        ("batch-size", TRIED, "I tried a smaller batch.", "Would a smaller batch be better?"),
        ("batch-size", TRIED, "batch size已经是1了", "batch size已经是16了"),
        ("workers", "the setting is already 0", f"{RUN} --num_workers 0", f"{RUN} --num_workers 4"),
        ("workers", TRIED, f"{RUN} --workers 4\n\nI tried workers: 0.", "I tried workers: 8."),
        ("learning-rate", TRIED, "I tried a lower learning rate.", "I use the default learning rate."),
        (
            "one-gpu",
            "it runs on one GPU",
            "$ torchrun --nproc_per_node 1 train.py",
            "$ torchrun --nproc_per_node 4 train.py",
        ),
        ("one-gpu", TRIED, "On 4 GPUs it stops, but it works on a single GPU.", "On 4 GPUs it stops."),
        ("blocking-launch", "it is already set", "$ CUDA_LAUNCH_BLOCKING=1 python train.py", RUN),
        (
            "blocking-launch",
            "it is already set",
            "I tried it with CUDA_LAUNCH_BLOCKING=1 as well.",
            "It tells me to consider passing CUDA_LAUNCH_BLOCKING=1 for debugging.",
        ),
        ("gpu-driver", "the machine has no GPU", "My laptop has no GPU.", "It says that no GPU is found."),
        (
            "project-version",
            "the reporter has the latest",
            "I use the latest code.",
            "I use last year's code.",
        ),
        (
            "requirements",
            "the reporter has installed them",
            "I just installed the requirements.",
            "Where are the requirements?",
        ),
    ],
)
def test_a_report_rules_a_topic_out(topic, why, against, not_against):
    assert reason(topic, against) == why
    assert reason(topic, not_against) is None
    assert reason("another-topic", against) is None


def test_a_step_whose_topic_is_ruled_out_is_dropped_and_does_not_end_the_list():
    steps = "[{do: Use no workers., topic: workers, final: true}, Wait.]"
    own = f"- {{id: pool, kind: worker, title: no pool, signatures: [pool is exhausted], steps: {steps}}}"
    knowledge = load_knowledge({"own.yaml": own})
    assert proposal(f"{RUN} --num_workers 4\n{ERROR}", knowledge).checklist == ("Use no workers.",)
    assert proposal(f"{RUN} --num_workers 0\n{ERROR}", knowledge).checklist == ("Wait.",)
