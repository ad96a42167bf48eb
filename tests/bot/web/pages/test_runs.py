import re

import pytest

from tests.bot.repro.conftest import OUT_OF_MEMORY, Desk

GIB = 2**30


@pytest.fixture
def desk(bot, repository, say):
    return Desk(bot, repository, say)


def leaking(job):
    samples = [
        {"seconds": t, "gpu_bytes": 2 * GIB + t * GIB // 10, "host_bytes": GIB} for t in range(0, 101, 5)
    ]
    return {
        "exit": {"code": 1},
        "seconds": 100,
        "log": f"<script>alert(1)</script>\n{OUT_OF_MEMORY}",
        "samples": samples,
        "host": {"peak_bytes": GIB, "total_bytes": 64 * GIB},
        "gpus": [{"name": "<b>Card</b>", "peak_bytes": 12 * GIB, "total_bytes": 12 * GIB}],
    }


def test_a_run_shows_memory_against_capacity_its_death_its_trend_and_its_log(maintainer, desk):
    desk.run("/medic repro", leaking)
    assert "Reproduced: the GPU ran out of memory" in maintainer.get("/runs").text
    page = maintainer.get("/runs/1").text
    gpu, host = re.findall(r"<figure.*?</figure>", page, re.DOTALL)
    assert "Highest sample 12.0 GiB of 12.0 GiB. GPU memory grows 6.0 GiB a minute." in gpu
    # The curve, and the trend with it, meets the capacity at the moment of death.
    level = re.search(r'class="capacity".*?y1="([\d.]+)%', gpu)[1]
    assert re.search(rf'class="curve" points="[^"]* 100.0,{level}"', gpu)
    assert re.search(rf'class="trend"[^>]* x2="100.0%" y2="{level}%"', gpu)
    assert 'class="death" x1="100.0%"' in gpu
    assert "of 64.0 GiB, which is off the scale" in host
    assert "trend" not in host
    assert "&lt;script&gt;alert(1)" in page
    assert "<b>" not in page


def test_a_job_that_passed_unsampled_has_no_chart(maintainer, desk):
    desk.run("/medic repro", lambda job: {})
    page = maintainer.get("/runs/1").text
    assert "Not reproduced" in page
    assert "<figure" not in page


def test_each_job_of_an_experiment_has_its_tab(maintainer, desk):
    desk.run("/medic repro env=new,old", lambda job: leaking(job) if job["environment"] == "old" else {})
    assert ["<figure" in maintainer.get("/runs/1", job=job).text for job in (1, 2)] == [False, True]
    assert maintainer.get("/runs/1", job=3).status_code == 404


def test_a_run_that_waits_says_so(maintainer, desk):
    desk.command("/medic repro")
    assert "<h1>Queued</h1>" in maintainer.get("/runs/1").text


@pytest.mark.parametrize("path", ["/runs/1", "/runs/" + "9" * 30])
def test_an_unknown_run_is_not_found(maintainer, path):
    assert maintainer.get(path).status_code == 404


def test_a_leak_shows_in_the_heading_and_the_page_says_what_was_taken(maintainer, desk):
    samples = [{"seconds": 60 * minute, "host_bytes": GIB + minute * GIB // 32} for minute in range(30)]
    desk.run("/medic repro", lambda job: {"samples": samples})
    page = maintainer.get("/runs/1").text
    assert "<h1>Not reproduced, but RAM grows steadily</h1>" in page
    assert "Not reproduced, but RAM grows steadily" in maintainer.get("/runs").text
    assert "<td><code>train.py</code></td><td><strong>not taken</strong>: the profile" in page
