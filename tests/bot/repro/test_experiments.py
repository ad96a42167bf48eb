import pytest

from bot.repository.config.file import PATH


def batch(job):
    return int(job["command"][2].partition("=")[2])


def test_refs_and_environments_stand_side_by_side(desk, github):
    fixed = github.api.commits.push(desk.repository, "tags/v2", {"train.py": b"fixed"})

    def play(job):
        return {} if (job["commit"], job["environment"]) == (fixed, "new") else desk.out_of_memory

    text = desk.run("/medic repro ref=main,v2 env=new env=old", play)
    assert len(desk.jobs) == 4
    assert "; not reproduced on tag `v2` with `new`**" in text
    assert f"| tag `v2` with `new` at `{fixed[:12]}` | not reproduced | code 0 after 12 s |" in text
    assert f"| tag `v2` with `old` at `{fixed[:12]}` | reproduced | code 1 after 12 s |" in text


@pytest.mark.parametrize(
    ("limit", "conclusion"),
    [
        (1, "The largest `batch_size` that passes is 1; 2 fails"),
        (37, "The largest `batch_size` that passes is 37; 38 fails"),
        (64, "The largest `batch_size` that passes is 64; 65 fails"),
        (255, "The largest `batch_size` that passes is 255; 256 fails"),
        (256, "`batch_size` passes up to 256, the most that the profile allows"),
        (0, "No `batch_size` passes: it fails even at 1, the least that the profile allows"),
    ],
)
def test_a_bisection_finds_the_true_limit(desk, limit, conclusion):
    text = desk.run(
        "/medic repro vary batch_size", lambda job: desk.out_of_memory if batch(job) > limit else {}
    )
    assert text.startswith(f"**{conclusion}**")
    assert len({batch(job) for job in desk.jobs}) == len(desk.jobs) <= 10


def test_a_bisection_that_runs_out_of_jobs_claims_no_limit(desk):
    desk.configure("[repro]\njobs_per_run = 3")
    text = desk.run("/medic repro vary batch_size", lambda job: desk.out_of_memory if batch(job) > 37 else {})
    assert "3 jobs ran out before the limit of `batch_size` was found: 32 passes and 48 fails**" in text


def test_a_runners_failure_is_not_taken_for_the_limit(desk):
    text = desk.run(
        "/medic repro vary batch_size", lambda job: {"status": "refused"} if batch(job) > 64 else {}
    )
    assert text.startswith("**The runner failed before the limit of `batch_size` was found: 64 passes**")


def test_fixes_are_tried_one_at_a_time_with_the_checklists_first(desk):
    text = desk.run("/medic repro fixes", lambda job: desk.out_of_memory if batch(job) > 32 else {})
    assert [(*job["command"][2:], job["gpus"]) for job in desk.jobs] == [
        ("--batch=64", "--workers", "8", 2),
        ("--batch=32", "--workers", "8", 2),
        ("--batch=64", "--workers", "0", 2),
        ("--batch=64", "--workers", "8", 1),
        ("--batch=64", "--workers", "8", "--amp", 2),
        ("--batch=64", "--workers", "8", 2),
        ("--batch=32", "--workers", "8", 2),
    ]
    assert text.startswith("**Reproduced, and cured by `batch_size=32`**")
    assert "| `batch_size=32` | **cured** |" in text
    assert "| `batch_size=32`, again | **cured** |" in text
    assert "| `workers=0` | reproduced |" in text


def test_a_step_that_does_not_fit_the_report_is_no_fix_to_try(desk):
    desk.configure(after='subdivisions = { type = "int", default = 8, min = 1, max = 64 }')
    files = desk.repository.files
    files[PATH] = files[PATH].replace(b'"{{amp}}"', b'"{{amp}}", "{{subdivisions}}"')
    desk.run("/medic repro fixes", lambda job: desk.out_of_memory)
    assert [job["command"][-1] for job in desk.jobs] == ["8"] * 5


def test_fixes_keep_to_the_budget_and_name_what_was_left(desk):
    desk.configure("[repro]\njobs_per_run = 3")
    text = desk.run("/medic repro fixes", lambda job: desk.out_of_memory)
    assert text.startswith("**Reproduced, and no fix that ran cured it**")
    assert "left no room for `gpus=1`, `amp=true`." in text


def test_nothing_is_called_a_cure_when_nothing_fails(desk):
    assert desk.run("/medic repro fixes", lambda job: {}).startswith(
        "**Not reproduced, so no fix was tried**"
    )
    assert len(desk.jobs) == 1
