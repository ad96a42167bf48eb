import json

import pytest
from click.testing import CliRunner

from bot.answer import answer
from bot.cli import main
from bot.repository.knowledge import RepositoryKnowledge
from knowledge.scoring.scorer import Logistic, Scorer

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
MODULE = "ModuleNotFoundError: No module named 'cv2'"


def proposed(text):
    return " ".join(statement.id for statement in answer("It fails", text).advice.proposed)


@pytest.fixture
def rebuild(tmp_path):
    def run(trackers, header="url,fix,fair,useless,wrong"):
        rows, verdicts = [], [header]
        for tracker in range(trackers):
            for number, body in enumerate([OOM, MODULE], 1):
                url, filed = (
                    f"https://github.com/lab/t{tracker}/issues/{number}",
                    f"2024-01-0{number}T00:00:00Z",
                )
                rows.append(
                    {
                        "url": url,
                        "repo": f"lab/t{tracker}",
                        "title": "It fails",
                        "body": body,
                        "created_at": filed,
                    }
                )
                verdicts.append(f"{url},{proposed(body)},,," if body == OOM else f"{url},,,,{proposed(body)}")
        (tmp_path / "verdicts.csv").write_text("\n".join(verdicts))
        options = ["--out", str(tmp_path), "--verdicts", str(tmp_path / "verdicts.csv")]
        return CliRunner().invoke(
            main, ["rebuild-scorer", "-", *options], input="\n".join(map(json.dumps, rows))
        )

    return run


def test_the_new_weights_follow_the_verdicts(rebuild, tmp_path):
    result = rebuild(trackers=5)
    assert result.exit_code == 0 and "10 of the 10 judged" in result.stderr, result.output
    models = json.loads((tmp_path / "weights.json").read_text())
    known = RepositoryKnowledge(scorer=Scorer(**{name: Logistic(**model) for name, model in models.items()}))
    assert [answer("It fails", text, known=known).action for text in (OOM, MODULE)] == ["reply", "silent"]


def test_too_few_trackers_are_refused(rebuild, tmp_path):
    result = rebuild(trackers=4)
    assert result.exit_code == 2 and "at least 5 trackers" in result.stderr
    assert not (tmp_path / "weights.json").exists()


def test_a_list_with_other_columns_is_refused(rebuild):
    result = rebuild(trackers=5, header="url,good,fair,useless,wrong")
    assert (
        result.exit_code == 2
        and "expected a header with the columns url,fix,fair,useless,wrong" in result.stderr
    )
