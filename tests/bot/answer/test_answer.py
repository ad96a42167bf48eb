from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from bot.answer import answer
from bot.reply.comment import render_reply
from classifier.diagnosis import Diagnosis
from classifier.report import Addition

HEALTHY = "Namespace(batch_size=8, skip_nan_loss=True, ignore_errors=False)\n" + "".join(
    f"epoch 1 step {step} loss {2 / step:.3f} val_error: 0.2\n" for step in range(1, 60)
)
TRACEBACK = 'Traceback (most recent call last):\n  File "/srv/app/train.py", line 12, in main\n    {}\n{}\n'


@pytest.mark.parametrize(
    ("title", "body", "kind"),
    [
        (
            "Cannot train",
            "It runs for a minute and then the GPU is out of memory. My card has 8 GB.",
            "gpu-oom",
        ),
        (
            "Training stops",
            "After about 2000 iterations the process is killed. I have 16 GB of RAM.",
            "host-oom",
        ),
        ("训练卡住", "多卡训练的时候程序一直卡住不动，没有任何报错，GPU利用率100%", "hang"),
        ("显存不足", "开始训练就提示显存不足，batch size已经是1了", "gpu-oom"),
        ("ModuleNotFoundError: No module named 'timm'", "", "dependency"),
        ("", f"Training hangs: it is stuck, with no error.\n\n{HEALTHY}", "hang"),
    ],
)
def test_a_crash_told_in_prose_or_in_the_title_gets_its_kind(title, body, kind):
    result = answer(title, body)
    assert (result.kind, result.action) == (kind, "reply")


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("", HEALTHY),
        ("", HEALTHY + "Process finished with exit code 0\n"),
        ("", ""),
        ("How do I export to ONNX?", "Is there an example of exporting the trained model? Thanks!"),
        (
            "[Feature request] Retry on OOM",
            "It would be nice to have an option that halves the batch after an out of memory error.",
        ),
        ("Low accuracy on my data", "I only get 40% after 100 epochs. What should I change?"),
    ],
)
def test_what_is_no_crash_gets_silence(title, body):
    result = answer(title, body)
    assert (result.kind, result.action, result.reply) == ("none", "silent", None)


def test_a_screenshot_alone_gets_a_request_for_the_text():
    result = answer("Error when training", "I get this error, please help.\n\n![image](shot.png)")
    assert (result.kind, result.action) == ("unknown", "ask")
    assert "the full error output, as text rather than a screenshot" in result.reply


def test_a_launchers_summary_alone_gets_a_request_for_the_first_error():
    log = "ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 7)\n"
    result = answer(
        "Training fails",
        log + TRACEBACK.format("run()", "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:"),
    )
    assert result.action == "ask"
    assert "the log from above this message" in result.reply


def test_in_doubt_the_reply_names_two_kinds_and_what_tells_them_apart():
    advice = answer("", "KeyError: 'boxes'").advice
    unsure = Diagnosis({"data": 0.5, "code": 0.45, "unknown": 0.04, "none": 0.01})
    reply = render_reply(replace(advice, diagnosis=unsure, cause=None))
    assert unsure.action == "ask"
    assert "either data is missing or malformed, or the code has a bug" in reply
    assert "run it on the project's example data. If that works, it is probably the first." in reply


def in_doubt(body, **chances):
    unsure = Diagnosis({**chances, "unknown": 0.04, "none": 0.01})
    return render_reply(replace(answer("", body).advice, diagnosis=unsure, cause=None, checklist=()))


def test_in_doubt_about_a_bug_the_other_kind_is_tested():
    reply = in_doubt("KeyError: 'boxes'", code=0.5, data=0.45)
    assert "example data. If that works, it is probably the second." in reply


def test_in_doubt_a_known_message_still_gets_its_first_step():
    reply = in_doubt("ModuleNotFoundError: No module named 'timm'", code=0.5, dependency=0.45)
    assert "usually means that a package is not installed" in reply
    assert "`python -m pip install timm`" in reply


@pytest.mark.parametrize(
    "body",
    [
        "KeyError: 'boxes'\nmy labels are all there, so i do not know what is wrong with them.",
        "I start the training and I get `KeyError: 'boxes'` when the first epoch begins, what can I do?",
        TRACEBACK.format("go()", "KeyError: 'boxes'\nResults saved to runs/7"),
    ],
)
def test_the_quote_ends_where_the_message_does(body):
    assert "```text\nKeyError: 'boxes'\n```" in answer("Training crashes", body).reply


def test_a_missing_key_is_named_only_where_the_error_names_one():
    assert "the key `depth`" in answer("", TRACEBACK.format("go()", "KeyError: 'depth'")).reply
    assert "`Caught`" not in answer("", "KeyError: Caught KeyError in DataLoader worker process 0.").reply


def test_going_back_is_advised_only_when_it_once_worked():
    log = TRACEBACK.format("go()", "TypeError: unsupported operand type(s) for %: 'list' and 'int'")
    assert "Go back" in answer("Crash", f"It used to work.\n\n{log}").reply
    reply = answer("Crash", f"It also fails in the latest version.\n\n{log}").reply
    assert "- [ ]" not in reply
    assert "needs a maintainer" in reply


def test_a_plain_code_error_gets_the_line_and_the_frame():
    result = answer("", TRACEBACK.format("total = cuont + 1", "NameError: name 'cuont' is not defined"))
    assert result.kind == "code"
    assert "`app/train.py:12`, in `total = cuont + 1`" in result.reply
    assert len(result.advice.checklist) <= 2


def test_a_conflict_in_a_later_comment_changes_the_cause():
    settings = Addition("comment 1", "Namespace(batch_size=2, crop_size=200, jitter_scales='96,128')")
    result = answer("It stops", "Process finished with exit code 139", [settings]).to_json()
    assert (result["cause"], result["exit"]) == ("crop-larger-than-frame", {"code": 139, "signal": "SIGSEGV"})
    assert result["config"]["crop_size"] == 200
    assert "```text\nProcess finished with exit code 139\n```" in result["reply"]
    assert result["findings"][0]["message"] in result["reply"]


def test_a_quote_from_a_picture_says_so():
    picture = Addition(
        "shot.png", "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB", from_picture=True
    )
    assert "read from your screenshot" in answer("Error", "See the picture.", [picture]).reply


def test_a_pasted_credential_is_masked_and_the_reporter_is_told():
    token = "hf_" + "aB3dE" * 7
    result = answer("", f"requests.exceptions.HTTPError: 401 Client Error: Unauthorized for token {token}")
    assert token not in str(result.to_json())
    assert "credential (Hugging Face token)" in result.reply


@pytest.mark.parametrize("fence", ["`", "```", "``````", "~~~"])
def test_text_from_the_report_stays_in_code(fence):
    nasty = f"{fence} @someone #12 <img src=x> [link](https://example.com) {fence} end"
    reply = answer(
        "", TRACEBACK.format(f"go({nasty})", f"NameError: name '{nasty}' is not defined\n{nasty}")
    ).reply
    tokens = [child for token in MarkdownIt().parse(reply) for child in token.children or [token]]
    outside = " ".join(f"{t.content} {t.attrs}" for t in tokens if t.type not in ("fence", "code_inline"))
    assert "@someone" in reply
    assert not any(text in outside for text in ("someone", "#12", "<img", "example.com"))


def test_rays_list_of_possible_causes_is_no_evidence():
    log = (
        "(raylet) A worker died or was killed while executing a task by an unexpected system error. "
        + "Worker ID: 0123456789abcdef " * 12
        + "End of file. There are some potential root causes. (1) The process is killed by SIGKILL."
    )
    found = answer("", log).to_json()
    assert "SIGKILL" not in str([found["evidence"], found["exit"]])


def test_a_link_that_does_not_download_gets_one_step():
    [step] = answer(
        "Can't download the pretrained model", "Nothing happens when I click it."
    ).advice.checklist
    assert "Save link as" in step


def test_a_model_file_that_cannot_be_opened_is_looked_for_first():
    found = answer("The demo fails", "```\n[ ERROR ] Model file /srv/pose.xml cannot be opened!\n```")
    assert found.advice.checklist[0].startswith("Check that the file is at that very path")


@pytest.mark.parametrize(
    ("line", "opening"),
    [
        ("AttributeError: module 'torch.optim' has no attribute 'sgd'", "Check the capitals"),
        ("bash: scriptsrun_all.sh: command not found", "This is a script"),
    ],
)
def test_a_slip_of_the_pen_is_not_blamed_on_the_install(line, opening):
    [step] = answer("Training fails to start", f"```\n{line}\n```").advice.checklist
    assert step.startswith(opening)
