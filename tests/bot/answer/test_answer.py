from dataclasses import replace
from types import SimpleNamespace

import pytest
from markdown_it import MarkdownIt

from bot.answer import NOT_A_CRASH, NOTHING_TO_SAY, answer
from bot.repository.knowledge import RepositoryKnowledge
from classifier.report import Addition

# With these, what a reply holds does not depend on the scorer's weights.
SAYS_ALL, SAYS_NOTHING = RepositoryKnowledge(cutoff=0), RepositoryKnowledge(cutoff=1)
HEALTHY = "Namespace(batch_size=8, skip_nan_loss=True, ignore_errors=False)\n" + "".join(
    f"epoch 1 step {step} loss {2 / step:.3f} val_error: 0.2\n" for step in range(1, 60)
)
TRACEBACK = 'Traceback (most recent call last):\n  File "/srv/app/train.py", line 12, in main\n    {}\n{}\n'
OUT_OF_MEMORY = TRACEBACK.format(
    "loss.backward()", "RuntimeError: CUDA out of memory. Tried to allocate 2 GiB"
)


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
    assert (result.when_asked, result.why_silent) == (None, NOT_A_CRASH)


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


def test_the_json_lists_the_statements_that_the_reply_makes():
    found = answer("", "Process finished with exit code 137", known=SAYS_ALL).to_json()
    statements = found["statements"]
    assert all(s.keys() == {"id", "source", "role", "text", "chance"} for s in statements)
    assert [statements[0][key] for key in ("id", "source", "role")] == [
        "cause/killed-for-memory",
        "cause",
        "cause",
    ]
    assert statements[0]["text"].startswith("Likely cause: the system killed")
    assert (statements[-1]["source"], statements[-1]["role"]) == ("report", "request")
    steps = [s for s in statements if s["role"] == "step"]
    chances = [step["chance"] for step in steps]
    assert 1 > chances[0] > chances[-1] > 0 and chances == sorted(chances, reverse=True)
    assert found["checklist"] == [step["text"] for step in steps]
    assert "\n".join(f"- [ ] {step}" for step in found["checklist"]) in found["reply"]


def test_a_crash_on_which_nothing_passes_keeps_its_kind_and_gets_no_reply():
    result = answer("", OUT_OF_MEMORY, known=SAYS_NOTHING)
    found = result.to_json()
    assert (found["kind"], found["action"], found["reply"]) == ("gpu-oom", "silent", None)
    assert found["statements"] == found["checklist"] == found["missing"] == []
    assert result.why_silent == NOTHING_TO_SAY


def test_whoever_asks_gets_the_reply_or_else_steps_that_are_marked_as_general():
    helped = answer("", OUT_OF_MEMORY, known=SAYS_ALL)
    assert helped.when_asked == helped.reply and "only general" not in helped.reply
    general = answer("", OUT_OF_MEMORY, known=SAYS_NOTHING).when_asked
    assert general.startswith("**Probably: the GPU ran out of memory**")
    assert "these steps are only general.\n\n- [ ] " in general


@pytest.mark.parametrize("cause", ["gpu-out-of-memory", "disk-full"])
def test_a_cause_is_quoted_with_its_own_error_even_if_that_is_the_second(cause):
    def score(statements, *_):
        return [replace(s, chance=0.9 if s.cause == cause else 0.0) for s in statements]

    quotes = {"gpu-out-of-memory": "CUDA out of memory", "disk-full": "No space left on device"}
    log = OUT_OF_MEMORY + TRACEBACK.format("flush()", "OSError: [Errno 28] No space left on device")
    result = answer("", log, known=RepositoryKnowledge(scorer=SimpleNamespace(score=score)))
    assert (result.kind, result.to_json()["cause"]) == ("gpu-oom", cause)
    [quote] = [token.content for token in MarkdownIt().parse(result.reply) if token.type == "fence"]
    assert [name for name, words in quotes.items() if words in quote] == [cause]


@pytest.mark.parametrize(
    "body",
    [
        "KeyError: 'boxes'\nmy labels are all there, so i do not know what is wrong with them.",
        "I start the training and I get `KeyError: 'boxes'` when the first epoch begins, what can I do?",
        TRACEBACK.format("go()", "KeyError: 'boxes'\nResults saved to runs/7"),
    ],
)
def test_the_quote_ends_where_the_message_does(body):
    assert "```text\nKeyError: 'boxes'\n```" in answer("Training crashes", body, known=SAYS_ALL).reply


def test_a_plain_code_error_gets_its_frame_and_a_step_with_the_name():
    log = TRACEBACK.format("total = cuont + 1", "NameError: name 'cuont' is not defined")
    found = answer("", log).to_json()
    assert (found["kind"], found["frame"]["line"], found["frame"]["code"]) == (
        "code",
        12,
        "total = cuont + 1",
    )
    [step] = found["checklist"]
    assert "`cuont`" in step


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
    log = TRACEBACK.format(f"go({nasty})", f"NameError: name '{nasty}' is not defined\n{nasty}")
    reply = answer("", log, known=SAYS_ALL).reply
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
