import pytest

from classifier.reading import read_report
from knowledge.causes.base import load_knowledge
from knowledge.causes.cause import Step
from knowledge.causes.requests import missing
from knowledge.causes.topics import reason_against
from tests.rigs.advice import proposal

ERROR = "RuntimeError: the pool is exhausted"
TRIED, RUN = "the reporter has tried it", "$ python train.py"
NO_GPU, LOWEST = "the machine has no GPU", "it is already at its lowest"


def reason(topic, text, do="Do it."):
    report = read_report("", f"{text}\n\n{ERROR}")
    return reason_against(Step(do=do, topic=topic), report)


@pytest.mark.parametrize(
    ("topic", "why", "against", "not_against"),
    [
        ("batch-size", "the setting is already 1", f"{RUN} --batch_size 1", f"{RUN} --batch_size 16"),
        ("batch-size", TRIED, "I tried a smaller batch.", "Would a smaller batch be better?"),
        ("batch-size", TRIED, "batch size已经是1了", "batch size已经是16了"),
        ("batch-size", TRIED, "I reduced the batch size.", "I raised the batch size."),
        ("batch-size", TRIED, "I went to a batch size of one. Same error.", "Is a batch size of one enough?"),
        ("batch-size", TRIED, "It happens regardless of the batch size.", "It happens in the last batch."),
        ("batch-size", TRIED, "What I tried:\n- reboot\n- bs 1", "What I may do next:\n- reboot\n- bs 1"),
        ("workers", TRIED, "With zero workers it is the same.", "Would workers at zero help?"),
        ("learning-rate", TRIED, "Even with a tiny lr it is NaN.", "I tried to train at lr 0.1."),
        ("one-gpu", TRIED, "I tried one GPU too.", "I tried two GPUs too."),
        ("gpu-driver", NO_GPU, "I only have a CPU.", "I only have the CPU version."),
        ("cuda-build", NO_GPU, "This PC doesn't have an NVIDIA GPU.", "My build doesn't have GPU support."),
        (
            "cpu-only",
            "the reporter has a GPU to use",
            "I use an RTX 3090.",
            "I want the CPU, not my RTX 3090.",
        ),
        ("other-process", "nothing else uses the GPU", "Nothing else is running.", "A notebook is running."),
        ("full-precision", TRIED, "It also fails with fp32.", "It fails with fp16."),
        ("full-precision", TRIED, "I turned off amp.", "I turned on amp."),
        ("download-again", TRIED, "I downloaded the file three times.", "I downloaded the file."),
        ("earlier-run", "it is their first run", "This is my first run.", "It fails in the first epoch."),
        ("native-stack", "the report has the stack", "Using gdb, I see a null pointer.", "What is gdb?"),
        ("batch-size", LOWEST, "I use the smallest possible batch.", "Do I use the smallest batch size?"),
        ("full-precision", "half precision is off", "I don't use mixed precision.", "I use mixed precision."),
        ("full-precision", TRIED, "AMP is off.", "AMP is on."),
        ("gpu-driver", NO_GPU, "My laptop has Intel graphics.", "It has Intel graphics and a GTX 1650."),
        ("no-gpu", "the reporter may want a GPU", "It fails.", "There is no GPU in this machine."),
        ("no-gpu", "the reporter may want a GPU", "It works on the CPU.", "I want to train on CPU."),
        ("more-ram", "the machine has plenty", "It has 512 GB of RAM.", "It has 12 GB of RAM."),
        ("list-folder", "it is their first run", "I haven't trained anything yet.", "I have trained it."),
        ("gpu-driver", NO_GPU, "I run it without a GPU.", "It fails with and without a GPU."),
        ("gpu-driver", NO_GPU, "I have no GPU.", "TensorFlow sees no GPU."),
        (
            "workers",
            TRIED,
            "I went to zero workers.",
            "Rerunning with num_workers=0 may give better error trace.",
        ),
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


P2P, COLUMNS = "If it hangs at once, try `NCCL_P2P_DISABLE=1`.", "Set `remove_unused_columns=False`."


@pytest.mark.parametrize(
    ("do", "against", "not_against"),
    [
        (P2P, "$ NCCL_DEBUG=INFO NCCL_P2P_DISABLE=1 python train.py", "NCCL says to set NCCL_P2P_DISABLE=1."),
        (P2P, "export NCCL_P2P_DISABLE=1", "export NCCL_P2P_DISABLE=0"),
        (P2P, 'os.environ["NCCL_P2P_DISABLE"] = "1"', "# Was: NCCL_P2P_DISABLE=1"),
        (P2P, "I set NCCL_P2P_DISABLE to 1.", "Would NCCL_P2P_DISABLE=1 help?"),
        (
            "Run with `CUDA_VISIBLE_DEVICES=0`.",
            "export CUDA_VISIBLE_DEVICES=0",
            "export CUDA_VISIBLE_DEVICES=0,1",
        ),
        (COLUMNS, f"{RUN} --remove_unused_columns False", f"{RUN} --remove_unused_columns True"),
        ('Pass `encoding="utf-8"`.', 'I tried `encoding="utf-8"`.', 'other = open(path, encoding="utf-8")'),
    ],
)
def test_a_step_that_gives_a_setting_the_value_that_it_has_is_ruled_out(do, against, not_against):
    assert reason(None, against, do) == "it is already set"
    assert reason(None, not_against, do) is None


@pytest.mark.parametrize(
    "do",
    ["If you run with `A_B=1`, stop.", "Remove `A_B=1`.", "Wait, or set `A_B=1`.", "Check it with `A_B=1`."],
)
def test_a_step_that_only_mentions_the_setting_stays(do):
    assert reason(None, "export A_B=1", do) is None


def test_the_evaluation_batch_is_not_lowered_below_one():
    do = "Lower {{eval_batch_size}}."
    assert reason(None, f"{RUN} --eval_batch_size 1", do) == "the setting is already 1"
    assert reason(None, f"{RUN} --eval_batch_size 8 --batch_size 1", do) is None


@pytest.mark.parametrize(
    ("text", "is_asked"),
    [
        ("The server has 64 GB of system memory.", False),
        ("My RAM is 16GB.", False),
        ("内存是32G", False),
        ("GPU model and memory: 24 GB", True),
    ],
)
def test_a_size_of_ram_that_is_given_is_not_asked_for(text, is_asked):
    assert bool(list(missing(["ram"], read_report("", text)))) == is_asked


@pytest.mark.parametrize(
    ("words", "lead"),
    [
        ("I already ran pip install opencv-python.", "If pip lists it as installed"),
        ("I installed opencv-python.", "If pip lists it as installed"),
        ("I just installed the requirements.", "Run `python -m pip install opencv-python`"),
    ],
)
def test_a_package_that_they_have_installed_is_not_to_be_installed(words, lead):
    (step, *others) = proposal(f"{words}\n\nModuleNotFoundError: No module named 'cv2'").checklist
    assert step.startswith(lead)
    assert "opencv-python" not in " ".join(others)


def test_whoever_has_no_gpu_is_told_to_use_the_cpu_and_is_not_asked_about_one():
    found = proposal(
        "There is no GPU in this machine.\n\nRuntimeError: Found no NVIDIA driver on your system."
    )
    assert [step[:20] for step in found.checklist] == ["To run without a GPU"]
    assert list(missing(["gpu", "nvidia-smi"], found.report)) == []
