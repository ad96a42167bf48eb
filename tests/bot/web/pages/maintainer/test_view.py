from bot.storage.heartbeats import beat
from bot.storage.periodic_jobs import record_run
from bot.storage.tables import repro_jobs, repro_runs
from tests.bot.web.pages.maintainer.filling import MARKUP, PAGES, fill_runners


def test_every_page_and_button_needs_signing_in_even_where_others_are_public(stranger):
    answers = [*map(stranger.get, PAGES)]
    answers += [stranger.post("/maintainer/previews/1/post"), stranger.post("/maintainer/parked/retry", id=1)]
    assert {(answer.status_code, answer.location) for answer in answers} == {(303, "/sign-in")}


def test_peoples_words_stay_text_and_no_page_has_inline_style(filled, maintainer, read):
    for path in PAGES:
        page = maintainer.get(path).text
        assert "<script" not in page and " style=" not in page and 'class="empty"' not in page, path
    for name in ("activity", "previews", "warnings", "parked", "replay", "crashes", "drafts"):
        assert MARKUP in read(name), name


def test_the_overview_lists_what_needs_attention_with_the_broken_first(filled, read):
    assert (
        "Broken 1 parked job to retry Broken example/trainer: .github/trainmedic.toml cannot be used "
        "Waiting 2 previews to read and post Waiting 1 warning in the last week "
        "To read 1 reply was voted down "
        "To read example/trainer: 1 proposed answer To read example/trainer: 1 recurring error with no fix "
        "The last 30 days 1 Posted 2 In preview 1 Kept quiet 0 Queued Votes so far 2 Thumbs up 1 Thumbs down"
    ) in read("")


def test_the_overview_tells_of_jobs_that_do_not_run_and_periodic_jobs_that_fail(bot, read):
    assert "The jobs are not running" in read("")
    beat(bot.engine, "jobs")
    assert "Nothing needs attention." in read("")
    record_run(bot.engine, "votes", failed=True)
    assert "The periodic job “votes” has failed 1 time in a row" in read("")


def test_on_a_new_server_every_page_opens_and_names_the_command_that_fills_it(read):
    pages = {path.rpartition("/")[2]: read(path.removeprefix("/maintainer").strip("/")) for path in PAGES}
    commands = {
        "replay": "replay",
        "crashes": "train",
        "drafts": "train",
        "kinds": "sync",
        "runners": "tokens add",
    }
    for name, command in commands.items():
        assert f"trainmedic {command}" in pages[name]


def test_a_choice_that_is_not_offered_is_refused(maintainer):
    for query in (
        "page=0",
        "page=x",
        "page=²",
        f"page={'9' * 5000}",
        "status=lost",
        "repo=no/such",
        "repo=%00",
    ):
        assert maintainer.get(f"/maintainer/activity?{query}").status_code == 400, query


def test_runners_are_listed_with_their_cards(bot, read):
    fill_runners(bot, "example/trainer")
    page = read("runners")
    assert "Online gpu-box" in page and "podman · 2 GPUs · 2 × NVIDIA A100 (80.0 GiB) · labels: a100" in page
    assert "Never seen spare Serves example/trainer" in page


def test_votes_are_totalled_and_a_thumbs_down_is_listed(active, read):
    page = read("votes")
    assert "The reporter disagrees 2 up, 1 down" in page
    assert "Kind Issues Up Down gpu-oom 1 2 1" in page


def test_a_waiting_repro_job_needs_attention_only_while_none_of_its_runners_is_online(bot, read):
    run = {"repository_id": 1, "issue_number": 1, "purpose": "repro", "repository": "example/trainer"}
    run |= {"id": 7, "plan": {}, "asked_by": "keeper", "asked_at": 0, "is_closed": False}
    job = {"run_id": 7, "variant": {}, "since": 0, "attempts": 0, "is_cancelled": False}
    with bot.engine.begin() as connection:
        connection.execute(repro_runs.insert().values(**run, is_cancelled=False))
        connection.execute(repro_jobs.insert().values(**job, state="queued"))
        connection.execute(repro_jobs.insert().values(**job, state="leased", runner_id=1))
    assert "example/trainer: 1 repro job waiting, and no runner online" in read("")
    fill_runners(bot, "example/trainer")
    assert "no runner online" not in read("")
    assert "1 repro job waiting for a runner. Online gpu-box working on run 7" in read("runners")
