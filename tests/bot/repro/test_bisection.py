import pytest
from packaging.version import Version

from bot.repro.bisection import bisection_of
from bot.repro.experiments import next_variants
from bot.repro.plan import Plan, ReleaseSearch
from bot.repro.run import Attempted
from bot.runner.protocol import Result
from tests.bot.repro.reports import (
    FAILS,
    FAILS_OTHERWISE,
    NOT_INSTALLED,
    pins,
    report,
    traceback,
    with_releases,
)

RELEASES = [f"1.{minor}.0" for minor in range(12)]
TRANSFORMERS = ["4.30.0", "4.37.2", "4.42.3", "4.42.4", "4.43.0", "4.43.1", "4.43.4", "4.45.0", "4.50.0"]
DRIFT = traceback("ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'", [])


def fails_from(first, **others):
    def result_on(version):
        return others.get(version) or (FAILS if Version(version) >= Version(first) else {})

    return result_on


def test_the_boundary_that_the_release_index_suggests_is_settled_in_two_jobs(desk):
    desk.open_issue(report("transformers 4.37.2", log=DRIFT))
    fails = {"exit": {"code": 1}, "log": DRIFT}
    play = with_releases("transformers", TRANSFORMERS, lambda version: fails if version < "4.43" else {})
    text = desk.run("/medic repro versions transformers", play)
    assert text.startswith("**Fails on transformers 4.42.4, passes from 4.43.0**")
    assert pins(desk, "transformers") == ["4.42.4", "4.43.0"]


@pytest.mark.parametrize(("fails", "passes"), [("4.43.1", "4.43.4"), ("4.45.0", "4.50.0")])
def test_a_wrong_suggestion_only_costs_more_jobs(desk, fails, passes):
    desk.open_issue(report("transformers 4.37.2", log=DRIFT))
    failure = {"exit": {"code": 1}, "log": DRIFT}
    play = with_releases("transformers", TRANSFORMERS, lambda version: failure if version < passes else {})
    text = desk.run("/medic repro versions transformers", play)
    assert text.startswith(f"**Fails on transformers {fails}, passes from {passes}**")


def test_without_a_suggestion_it_starts_from_the_reporters_release(desk):
    desk.open_issue(report("tinylib==1.9.0"))
    text = desk.run("/medic repro versions tinylib", with_releases("tinylib", RELEASES, fails_from("1.4.0")))
    assert text.startswith("**Passes on tinylib 1.3.0, fails from 1.4.0**")
    assert pins(desk)[0] == "1.9.0"
    assert "| `tinylib==1.3.0` | passes |" in text


@pytest.mark.parametrize("odd", [NOT_INSTALLED, FAILS_OTHERWISE])
def test_a_release_that_does_not_install_or_fails_otherwise_is_neither_pass_nor_failure(desk, odd):
    desk.open_issue(report())
    play = with_releases("tinylib", RELEASES, fails_from("1.4.0", **{"1.4.0": odd}), installed="1.10.0")
    text = desk.run("/medic repro versions tinylib", play)
    assert text.startswith(
        "**Passes on tinylib 1.3.0, fails on 1.5.0**\n\nBetween them, 1.4.0 neither passed"
    )
    assert "| `tinylib==1.10.0` (unchanged) | reproduced |" in text


@pytest.mark.parametrize(
    ("result_on", "opening"),
    [
        (lambda version: {}, "No boundary was found: it passes on tinylib 1.9.0 and 1.11.0**"),
        (lambda version: FAILS, "No boundary was found: it fails on tinylib 1.0.0, "),
        (lambda version: NOT_INSTALLED, "No release of tinylib that was tried passes, or fails as"),
        (lambda version: {"status": "refused"}, "The runner failed before anything was learned**"),
    ],
)
def test_no_boundary_is_claimed_where_none_was_seen(desk, result_on, opening):
    desk.open_issue(report("tinylib==1.9.0"))
    text = desk.run("/medic repro versions tinylib", with_releases("tinylib", RELEASES, result_on))
    assert text.startswith(f"**{opening}")
    assert "Verified" not in text


def test_a_search_keeps_to_the_budget(desk):
    desk.configure("[repro]\njobs_per_run = 3")
    desk.open_issue(report("tinylib==1.9.0"))
    text = desk.run("/medic repro versions tinylib", with_releases("tinylib", RELEASES, fails_from("1.8.0")))
    assert text.startswith(
        "**Passes on tinylib 1.5.0, fails on 1.9.0**\n\nThe budget of 3 jobs ran out, with 3 "
    )


@pytest.mark.parametrize("broke", [True, False])
@pytest.mark.parametrize("suggested", [None, 0, 20, 58])
def test_every_boundary_is_found_wherever_the_search_starts(broke, suggested):
    releases = [f"1.{minor}" for minor in range(60)]
    search = ReleaseSearch(package="lib", before=None if suggested is None else releases[suggested])
    fields = {
        "repository": "a/b",
        "profile_name": "p",
        "profile": {"command": ["x"]},
        "filled": {},
        "reported": {},
    }
    plan = Plan(**fields, pins=[{"label": "", "commit": ""}], environments=[None], versions=search, budget=14)
    for first in range(1, 60):
        jobs = []
        while variants := next_variants(plan, jobs):
            version = dict(variants[0].packages).get("lib")
            passes = bool(version) and (releases.index(version) < first) == broke
            result = Result(status="finished", exit={"code": int(not passes)}, releases={"lib": releases})
            jobs.append(Attempted(variants[0], "ended", result=result))
        assert bisection_of(plan, jobs).boundary == (first - 1, first)


@pytest.fixture
def history(desk, github):
    """The commits of the default branch, the oldest first."""
    desk.open_issue(report())
    commits = []
    for number in range(130):
        changes = {"train.py": b"%d" % number}
        commits.append(github.api.commits.add(desk.repository, "heads/main", changes, *commits[-1:]))
        if not number:
            github.api.commits.push(desk.repository, "tags/v1", {})
    return commits


def bad_from(history, first, others=None):
    def play(job):
        place = history.index(job["commit"])
        return (others or {}).get(place) or (FAILS if place >= first else {})

    return play


@pytest.mark.parametrize("first", [1, 77, 129])
def test_the_first_bad_commit_is_found_within_the_budget(desk, history, first):
    text = desk.run("/medic repro bisect v1..main", bad_from(history, first))
    assert text.startswith(f"**The first bad commit is {history[first]}**")
    assert len({job["commit"] for job in desk.jobs}) <= 10
    assert f"run `git checkout {history[first - 1][:12]}`" in text


def test_a_commit_that_cannot_be_set_up_is_stepped_around(desk, history):
    words = f"/medic repro bisect {history[60][:8]}..{history[68]}"
    broken = {64: {"status": "setup_failed"}}
    assert f"**The first bad commit is {history[67]}**" in desk.run(words, bad_from(history, 67, broken))
    text = desk.run(words, bad_from(history, 65, broken))
    assert text.startswith(
        f"**The first bad commit is after {history[63]}, and no later than {history[65]}**"
    )


@pytest.mark.parametrize(
    ("first", "jobs", "why"), [(0, 2, "fails too"), (999, 1, "the failure does not show")]
)
def test_both_ends_are_checked(desk, history, first, jobs, why):
    heading = desk.run("/medic repro bisect v1..main", bad_from(history, first)).partition("\n")[0]
    assert (heading.startswith("**Nothing to bisect"), why in heading, len(desk.jobs)) == (True, True, jobs)


def test_only_the_states_of_the_branch_itself_are_run(desk, github, history):
    add, repository = github.api.commits.add, desk.repository
    add(repository, "tags/v2", {"notes": b"release"}, history[127])
    inside = add(repository, "pull/5", {"train.py": b"unreviewed"}, history[128])
    history.append(add(repository, "heads/main", {"train.py": b"merged"}, history[129], inside))
    text = desk.run("/medic repro bisect v2..main", bad_from(history, 130))
    assert text.startswith(f"**The first bad commit is {history[130]}**")
    assert {job["commit"] for job in desk.jobs} == set(history[127:])


def test_a_commit_of_a_fork_and_other_mistakes_run_nothing(desk, github, history):
    fork = github.api.commits.add(desk.repository, "pull/5", {"train.py": b"unreviewed"}, history[-1])
    mistakes = {
        f"v1..{fork}": "nor a commit of branch `main`",
        f"v1..#5@{fork}": "is no branch or tag",
        "v1..abcdef0": "is no branch or tag",
        "main..v1": "does not come after",
        "main": "needs two branches",
        "v1..main ref=main": "takes no `ref`",
    }
    for words, mistake in mistakes.items():
        assert mistake in desk.command(f"/medic repro bisect {words}").body
    assert desk.runs() == []
