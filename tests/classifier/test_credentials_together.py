"""A secret that one text names is masked in the others."""

import json
from itertools import permutations

import pytest

from bot.answer import answer
from classifier.additions import from_file
from classifier.credentials import mask_credentials, mask_together
from classifier.report import Addition

RANDOM = "q7Lm2Xv9Rk4Tz8Bw3Nc6Hd1Jf5Gs0PyAe4Uo7Ki2Vb9Mx3Ct8Dr"
HEX = "3f9a1c7e5b" * 4
NAMED, BARE = f"export WANDB_API_KEY={HEX}", f"RuntimeError: the server refused {HEX} (401)"


def answer_to(title="Training crashes", body="", comment="", file=""):
    return answer(title, body, [Addition("comment", comment), from_file("run.log", file)])


@pytest.mark.parametrize(("named", "bare"), list(permutations(["title", "body", "comment", "file"], 2)))
def test_a_secret_that_one_text_names_is_masked_in_the_others(named, bare):
    assert HEX in json.dumps(answer_to(**{bare: BARE}).to_json())

    result = answer_to(**{named: NAMED, bare: BARE})

    assert HEX not in json.dumps(result.to_json()) + repr(result.advice.report)
    assert "the server refused [masked" in result.advice.report.root.text


STEPS = "".join(f"step {number} is done\n" for number in range(20_000))


@pytest.mark.parametrize(
    "file",
    [
        f"{STEPS}my token is {HEX}\n{STEPS}",
        f'{{"level": "INFO", "message": "started", "api_key": "{HEX}"}}\n' * 5,
    ],
    ids=["cut out", "unwrapped"],
)
def test_a_name_counts_although_it_is_not_kept(file):
    assert HEX not in from_file("run.log", file).text

    assert HEX not in json.dumps(answer_to(body=BARE, file=file).to_json())


def test_a_name_counts_in_a_file_that_is_one_too_many_to_read():
    files = [
        from_file(f"{number}.log", f"my token is {HEX}" if number == 0 else "ok") for number in range(600)
    ]

    report = answer("Training crashes", BARE, files).advice.report

    assert "my token" not in report.text and HEX not in report.text


@pytest.mark.parametrize("password", ["postgres", "ab12cd", "training-run"])
def test_a_short_or_wordlike_password_stays_in_other_texts(password):
    other = f"ImportError: cannot import {password}"

    assert mask_together([f"DB_PASSWORD={password}", other]) == ["DB_PASSWORD=[masked password]", other]


def test_a_flood_of_secrets_does_not_crowd_out_that_of_another_text():
    flood = "\n".join(f"LAB_KEY={RANDOM[:30]}{number}x" for number in range(700))

    assert HEX not in mask_together([flood, NAMED, flood, BARE])[-1]


@pytest.mark.parametrize("form", [BARE, f"401 for {HEX}", f"It printed:\n{HEX}\nand stopped", HEX])
def test_what_was_masked_stays_so_without_its_name(form):
    earlier = mask_together([NAMED, form])

    assert mask_together(["(removed)", form], earlier=earlier) == ["(removed)", earlier[1]]


def test_an_earlier_mask_does_not_pass_to_a_neighbour_or_a_placeholder():
    other = "- name: MODEL\n  value: resnet50_a1h_in1k\n"
    earlier = [mask_credentials(f"- name: LAB_KEY\n  value: {HEX}\n{other}")]

    for now in (other, f"- name: LAB_KEY\n  value: <REDACTED>\n{other}"):
        assert mask_together([now], earlier=earlier) == [now]


def test_an_earlier_mask_that_is_still_there_does_not_pass_to_a_line_like_its_own():
    text = f"{NAMED}\n{BARE}\n{BARE.replace(HEX, 'resnet50_a1h_in1k')}"
    masked = mask_credentials(text)

    assert mask_together([text], earlier=[masked]) == [masked] and "resnet50_a1h_in1k" in masked
