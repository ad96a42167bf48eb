from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.resolutions import find_resolution
from knowledge.resolutions.gist import MAX_CHARACTERS
from knowledge.threads import Thread, ThreadComment

URL = "https://github.com/lab/trainer/issues/7"
ADVICE = "Set `num_workers=0` in the loader, because the workers run out of shared memory."


def thread(*comments, author="reporter"):
    """Each comment is an author and a text."""
    posts = tuple(
        ThreadComment(text, who, "OWNER" if who == "owner" else "NONE", url=f"{URL}#issuecomment-{index}")
        for index, (who, text) in enumerate(comments)
    )
    return Thread(URL, "lab/trainer", 7, "The loader crashes", "It dies in epoch 1.", posts, "closed", author)


def test_the_advice_is_chosen_and_not_the_thanks_or_the_same_here():
    found = find_resolution(
        thread(
            ("other", "Same problem here."),
            ("owner", f"Hi @reporter! Thanks for the report. {ADVICE} Let me know how it goes."),
            ("reporter", "That worked, thanks!"),
        )
    )
    assert (found.comment, found.text, found.confirmed) == (1, ADVICE, True)
    assert (found.link, found.points_to) == (f"{URL}#issuecomment-1", None)


@pytest.mark.parametrize(
    ("reply", "confirmed"), [("That worked, thanks!", False), ("@owner that worked!", True)]
)
def test_a_success_after_the_bots_blanked_advice_confirms_only_whom_it_names(reply, confirmed):
    found = find_resolution(thread(("owner", ADVICE), ("trainmedic[bot]", ""), ("reporter", reply)))
    assert bool(found and found.confirmed) is confirmed


@pytest.mark.parametrize("reply", ["@owner that worked, thanks!", f"> {ADVICE}\n\nThat worked, thanks!"])
def test_a_confirmation_goes_to_the_comment_that_it_names_or_quotes(reply):
    found = find_resolution(
        thread(("owner", ADVICE), ("other", "You should reinstall `torch==1.4`."), ("reporter", reply))
    )
    assert (found.comment, found.confirmed) == (0, True)


@pytest.mark.parametrize(
    "reply", ["I tried that and still get the same error.", "It didn't work.", "改了之后还是报错"]
)
def test_refuted_advice_does_not_count(reply):
    assert find_resolution(thread(("owner", ADVICE))).comment == 0
    assert find_resolution(thread(("owner", ADVICE), ("reporter", reply))) is None


def test_a_confirmation_can_be_taken_back():
    taken_back = ("reporter", "@owner I spoke too soon, it still crashes.")
    assert find_resolution(thread(("owner", ADVICE), ("reporter", "It works!"), taken_back)) is None


@pytest.mark.parametrize(
    "reply",
    [("reporter", "Thanks, I will see if it works."), ("reporter", "Thanks."), ("other", "Has that worked?")],
)
def test_a_promise_or_a_question_confirms_nothing(reply):
    found = find_resolution(thread(("owner", ADVICE), reply))
    assert (found.comment, found.confirmed) == (0, False)


def test_the_reporter_may_come_back_with_the_cause():
    fix = "I solved it by removing an empty file from `data/train`."
    found = find_resolution(thread(("owner", "Which version do you use?"), ("reporter", fix)))
    assert (found.comment, found.text, found.confirmed) == (1, fix, True)


@pytest.mark.parametrize(
    "comments",
    [
        [],
        [("other", "Any updates? I have the same issue."), ("owner", "Closing due to inactivity.")],
        [("owner", "Could you please share the full log and the command?")],
        [("reporter", "I solved it!"), ("other", "How did you solve it?")],
        [("bot", "This issue has been automatically marked as stale. You should add a label to keep it.")],
    ],
)
def test_a_closed_issue_is_not_thereby_solved(comments):
    assert find_resolution(thread(*comments)) is None


@pytest.mark.parametrize(
    ("place", "number"),
    [
        ("#31", 31),
        ("https://github.com/LAB/trainer/issues/31#issuecomment-9", 31),
        ("https://github.com/other/project/issues/31", None),
        ("other/project#31", None),
        ("#7", None),
    ],
)
def test_only_another_thread_of_the_same_repository_is_pointed_to(place, number):
    found = find_resolution(thread(("reporter", f"I fixed it by applying the patch from {place}")))
    assert found.points_to == number


def test_chinese_advice_and_its_confirmation_are_understood():
    advice = "建议把 batch_size 改成 4，显存不够导致的。"
    found = find_resolution(
        thread(("other", "我也遇到了同样的问题"), ("owner", advice), ("reporter", "谢谢，解决了"))
    )
    assert (found.comment, found.text, found.confirmed) == (1, advice, True)


def test_quoted_mail_is_not_the_writers_own_text():
    mail = (
        f"Thanks, it works now.\r\n\r\nOn Mon, 3 May 2021, Owner <o@example.com> wrote:\r\n{ADVICE} Really."
    )
    assert find_resolution(thread(("owner", ADVICE), ("reporter", mail))).comment == 0


def test_a_long_block_of_code_is_quoted_by_the_line_that_matters():
    block = "\n".join([*(f"option_{n}: {n}" for n in range(80)), "rounds: 3  # fewer iterations"])
    advice = f"You should reduce the iterations:\n```yaml\n{block}\n```"
    found = find_resolution(thread(("owner", advice), ("reporter", "It works now, thanks.")))
    assert found.text == "You should reduce the iterations: `rounds: 3  # fewer iterations` …"


def test_reactions_decide_between_two_pieces_of_advice():
    plain = thread(
        ("one", "You should downgrade to `numpy==1.17`."), ("two", "You should upgrade to `scipy==1.9`.")
    )
    for index in (0, 1):
        comments = list(plain.comments)
        comments[index] = replace(comments[index], reactions=(("+1", 40),))
        assert find_resolution(replace(plain, comments=tuple(comments))).comment == index


def test_unknown_authors_can_confirm_each_other():
    found = find_resolution(thread((None, ADVICE), (None, "That worked, thanks!"), author=None))
    assert (found.comment, found.confirmed) == (0, True)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(
        st.lists(
            st.sampled_from([ADVICE, "```", "\n", "> ", "@owner ", "#3", "解决了", "[", ":", " x" * 300])
        )
    )
)
def test_any_text_gives_a_short_quote_or_none(comments):
    found = find_resolution(thread(*(("owner", "".join(parts)) for parts in comments)))
    assert found is None or 0 < len(found.text) <= MAX_CHARACTERS


def confirmed_fix(advice):
    return find_resolution(thread(("owner", advice), ("reporter", "That fixed it, thanks!"))).text


@pytest.mark.parametrize(
    "code",
    [
        "limit = 4**10",
        "def loss(outputs, *rest, **options)",
        "files='parts/**/*.parquet'",
        "sep = '  '",
        "names = ['a. B', 'c! D']",
        "tag = '<br> &lt; <!-- x --> <a href>'",
        "rows[1m]",
        "call[0](http://localhost/x)",
    ],
)
def test_code_is_quoted_to_the_letter(code):
    assert confirmed_fix(f"You need to **change** it to `{code}` in your config.") == (
        f"You need to change it to `{code}` in your config."
    )
    assert (
        confirmed_fix(f"You need to change it to:\n```python\n{code}\n```")
        == f"You need to change it to: `{code}`"
    )


@pytest.mark.parametrize(
    "advice",
    [
        "You need to set the limit to 2**20 and the seed to 3**7.",
        "You need to add **kwargs and **options to the signature.",
        "You need to use y = x **2 + z** 3 there.",
        "@staticmethod should be added to the function.",
        "@torch.no_grad() should be added to the function.",
        "You need to run `` export ROOT=`pwd` `` first.",
    ],
)
def test_code_outside_a_plain_span_is_kept_too(advice):
    assert confirmed_fix(advice) == advice


@pytest.mark.parametrize(
    "layout", ["```python\n{}\n```", "~~~ python\n{}\n~~~", "<pre>\n{}\n</pre>", "\n    {}"]
)
def test_a_short_block_keeps_its_lines_and_their_indentation(layout):
    block = "if rank == 0:  # only once\n    save(model)"
    written = layout.format(block.replace("\n", "\n    ") if layout.startswith("\n") else block)
    assert (
        confirmed_fix(f"You need to change it to:\n{written}")
        == f"You need to change it to:\n```\n{block}\n```"
    )


@pytest.mark.parametrize(
    "written", ["\n    import os\n    del batch\n    f()", "```import os\ndel batch\nf()\n```"]
)
def test_no_line_of_a_block_is_joined_or_lost(written):
    assert confirmed_fix(f"You need to do this:\n{written}").endswith("```\nimport os\ndel batch\nf()\n```")


def test_a_long_sentence_is_not_cut_inside_its_code():
    text = confirmed_fix(f"You need to set {'the very same ' * 83}value to `buffer_bytes = 2**200000` there.")
    assert text.endswith("value to …") and len(text) <= MAX_CHARACTERS


def test_every_step_is_quoted_with_its_block_and_without_the_courtesy():
    block = "\n".join(f"config.option_{n} = {n}" for n in range(12))
    steps = f"It is old.\nYou need to delete `data/cache`.\nThen set these:\n```\n{block}\n```\nRun it again."
    assert confirmed_fix(f"Hi @ada, thanks for the report!\n{steps}\nLet me know how it goes.") == steps


def test_a_long_comment_is_cut_down_to_what_surrounds_its_fix():
    story = " ".join(f"On day {n} the job went on as it always had." for n in range(20))
    fix = "You need to set `workers=0`. That avoids the fork."
    text = confirmed_fix(f"{story} {fix} {story}")
    assert fix in text and len(text) < 600


def test_a_comment_that_gives_the_fix_itself_is_no_pointer():
    block = "\n".join(f"config.option_{n} = {n}" for n in range(20))
    advice = f"As in #31, you need to set these:\n```\n{block}\n```"
    found = find_resolution(thread(("owner", advice), ("reporter", "That fixed it, thanks!")))
    assert "#31" in found.text and found.points_to is None
