import io
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.storage.runners import revoke_runner
from tests.rigs.fake_github.faults import Fault


@pytest.fixture
def comment(desk):
    return desk.command("/medic repro")


def test_one_comment_goes_from_queued_to_done_and_is_edited_only_when_it_changes(desk, comment, github):
    assert comment.body.startswith("**Queued**")
    lease = desk.runner.claim()
    desk.look()
    assert comment.body.startswith("**Running on `gpu-box`**")
    requests = len(github.requests)
    desk.look()
    assert len(github.requests) == requests
    desk.runner.report(lease, **desk.out_of_memory)
    desk.look()
    assert comment.body.startswith("**Reproduced: the GPU ran out of memory**")
    assert len(desk.issue.comments) == 2


def test_a_token_is_good_for_its_own_repositories_and_its_own_leases_only(desk, comment):
    assert desk.add_runner("elsewhere", "example/other").claim() is None
    lease, neighbour = desk.runner.claim(), desk.add_runner("neighbour", "Example/Trainer")
    answers = [neighbour.source(lease), neighbour.beat(lease), neighbour.report(lease)]
    assert [answer.status_code for answer in answers] == [410] * 3


def test_a_revoked_or_absent_token_gets_nothing(desk, comment):
    lease, runner = desk.runner.claim(), desk.runner
    with desk.bot.engine.begin() as connection:
        revoke_runner(connection, "gpu-box")
    for headers in (desk.runner.headers, {}, {"Authorization": "Bearer "}, {"Authorization": "Bearer é"}):
        runner.headers = headers
        answers = [runner.ask(), runner.source(lease), runner.beat(lease), runner.report(lease)]
        assert [answer.status_code for answer in answers] == [401] * 4


def test_of_runners_that_claim_together_one_gets_the_job(desk, comment):
    runners = [desk.add_runner(f"box-{number}", "example/trainer") for number in range(6)]
    for runner in runners:
        runner.web = runner.web.application.test_client()
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(lambda runner: runner.ask().status_code, runners)) == [200] + [204] * 5


def test_the_source_of_a_private_repository_comes_through_the_server(desk, github):
    desk.repository.private = True
    github.api.commits.push(desk.repository, "heads/fix", {"train.py": b"fixed"})
    desk.command("/medic repro ref=fix")
    lease = desk.runner.claim()
    for status, passed_on in ((502, 503), (404, 424), (502, 503), (502, 503)):
        github.faults.add(Fault("GET /codeload/.*", status))
        assert desk.runner.source(lease).status_code == passed_on
    for _ in range(4):
        answer = desk.runner.source(lease)
        with tarfile.open(fileobj=io.BytesIO(answer.data)) as archive:
            assert archive.extractfile(f"source-{lease['job']['commit'][:7]}/train.py").read() == b"fixed"
    assert "codeload" not in str(answer.headers)


def test_an_app_passes_the_source_and_edits_the_comment(start_bot, as_app, desk, github, clock):
    app = desk.bot = start_bot(**as_app)
    desk.restart()
    runner = desk.add_runner("gpu-box", "example/trainer")
    app.receive(github.commented(desk.issue, desk.issue.add_comment(desk.maintainer, "/medic repro")))
    app.finish(clock)
    desk.look()
    lease = runner.claim()
    assert runner.source(lease).status_code == 200
    runner.report(lease, **desk.out_of_memory)
    desk.look()
    assert (desk.issue.comments[1].user.type, desk.issue.comments[1].body[:12]) == ("Bot", "**Reproduced")


def test_a_download_is_not_followed_away_from_github(desk, comment, github):
    with type(github)() as elsewhere:
        github.faults.add(
            Fault("GET .*/tarball/.*", 302, headers={"Location": f"{elsewhere.shapes.origin}/x"})
        )
        assert desk.runner.source(desk.runner.claim()).status_code == 424
        assert elsewhere.requests == []


def test_heartbeats_keep_a_lease(desk, comment, later):
    lease = desk.runner.claim()
    for _ in range(4):
        later(40)
        assert desk.runner.beat(lease).json == {"cancel": False}
        desk.look()
    assert desk.runner.claim() is None


def test_a_dead_runners_job_is_retried_and_its_late_result_ignored(desk, comment, later):
    lost = desk.runner.claim()
    later(61)
    desk.look()
    assert "tried once more" in comment.body
    again = desk.runner.claim()
    assert [desk.runner.beat(lost).status_code, desk.runner.report(lost).status_code] == [410, 410]
    desk.runner.report(again, **desk.out_of_memory)
    assert desk.runner.report(again).json == {"status": "duplicate"}
    desk.look()
    assert comment.body.startswith("**Reproduced")


def test_a_job_that_is_lost_twice_is_the_runners_failure(desk, comment, later):
    for _ in range(2):
        assert desk.runner.claim()
        later(61)
        desk.look()
    assert desk.runner.claim() is None
    assert comment.body.startswith("**The runner failed**")
    assert "It was tried twice. This says nothing about the report." in comment.body


def test_a_server_that_was_down_waits_for_its_runners(desk, comment, later):
    lease = desk.runner.claim()
    later(600)
    desk.restart()
    desk.look()
    assert desk.runner.report(lease, **desk.out_of_memory).json == {"status": "stored"}
    desk.restart()
    desk.look()
    assert comment.body.startswith("**Reproduced")


def test_a_result_outlasts_an_outage_of_github(desk, comment, github):
    desk.runner.report(desk.runner.claim(), **desk.out_of_memory)
    github.faults.add(Fault("PATCH .*"))
    desk.look()
    assert comment.body.startswith("**Queued**")
    desk.look()
    assert comment.body.startswith("**Reproduced")


def test_a_result_reaches_a_repository_that_was_renamed_meanwhile(desk, comment):
    desk.runner.report(desk.runner.claim(), **desk.out_of_memory)
    desk.repository.rename("example/renamed")
    desk.look()
    assert comment.body.startswith("**Reproduced")


@pytest.mark.parametrize("result", [{"status": "fine"}, {"log": "x" * 5_000_000}], ids=["wrong", "huge"])
def test_an_unreadable_result_is_the_runners_failure(desk, comment, result):
    for _ in range(2):
        lease = desk.runner.claim()
        assert [desk.runner.report(lease, **result).status_code for _ in range(2)] == [400, 410]
    desk.look()
    assert "a result that cannot be read" in comment.body


def test_a_cancelled_job_that_waits_is_never_handed_out(desk, comment):
    assert desk.command("/medic cancel").body.startswith("Cancelling run 1.")
    assert desk.runner.claim() is None
    assert comment.body.startswith("**Cancelled**")
    assert desk.command("/medic cancel").body.startswith("No run is open")
    assert "no open run `1`" in desk.command("/medic cancel 1").body


def test_a_cancelled_job_ends_even_if_its_runner_carries_on(desk, comment, later):
    lease = desk.runner.claim()
    desk.command("/medic cancel 1")
    for _ in range(2):
        assert comment.body.startswith("**Being cancelled**")
        assert desk.runner.beat(lease).json == {"cancel": True}
        later(40)
        desk.look()
    assert comment.body.startswith("**Cancelled**")
    assert desk.runner.beat(lease).status_code == 410
    assert desk.runner.claim() is None


def test_deleting_the_comment_cancels_the_run(desk, comment):
    desk.issue.comments.remove(comment)
    lease = desk.runner.claim()
    desk.look()
    assert desk.runner.beat(lease).json == {"cancel": True}


@pytest.mark.parametrize("dialect", ["sqlite"])
def test_no_credential_that_a_runner_sends_is_stored(desk, comment):
    token = "ghp_" + "a1B2" * 9
    cards = [{"name": token}]
    lease = desk.runner.claim(cards=cards)
    result = {"log": token, "reason": token, "gpus": cards, "environment": {"torch": token}}
    assert desk.runner.report(lease, **result).json == {"status": "stored"}
    stored = b"".join(path.read_bytes() for path in desk.bot.settings.home.glob("trainmedic.db*"))
    assert (b"[masked GitHub token]" in stored, token.encode() in stored) == (True, False)
