from bot.web.pages.maintainer.kinds_chart import kinds_chart
from knowledge.learning.corrections import correct
from tests.bot.web.pages.conftest import solved_thread, store


def test_the_chart_and_its_table_count_corrections_and_keep_empty_months(bot, maintainer, read):
    march = "2025-03-09T00:00:00Z"
    store(bot, solved_thread(1), *(solved_thread(n, created_at=march) for n in (2, 3)))
    store(bot, solved_thread(4, created_at=None), solved_thread(1, repo="other/project"))
    with bot.engine.begin() as connection:
        correct(connection, "example/trainer", 3, "worker")
    page = read("kinds", repo="example/trainer")
    assert "Month gpu-oom worker All 2025-03 1 1 2 2025-02 0 0 0 2025-01 1 0 1" in page
    assert "Left out, as undated or older: 1 crash report." in page
    assert (
        'y="50.0%" height="50.0%"><title>2025-01: 1 gpu-oom'
        in maintainer.get("/maintainer/kinds", repo="example/trainer").text
    )
    assert "2025-01 2 0 2" in read("kinds")


def test_a_long_history_is_drawn_in_longer_periods():
    def periods(first):
        bars = kinds_chart({(first, "shape"): 1, ("2025-12", "shape"): 1}).bars
        return bars[0].period, len(bars)

    assert periods("2023-01") == ("2023-01", 36)
    assert periods("2022-12") == ("2022 Q4", 13)
    assert periods("2010-06") == ("2010", 16)
    assert periods("0001-01") == ("1990", 36)


def test_rare_and_unknown_kinds_share_a_colour_and_other_issues_are_left_out():
    kinds = ["data", "shape", "index", "dtype", "device", "config", "hang", "unknown", "none"]
    chart = kinds_chart(
        {("2025-01", kind): 9 if kind == "unknown" else 9 - n for n, kind in enumerate(kinds)}
    )
    assert (chart.series, chart.bars[0].counts) == ([*kinds[:6], "other"], [9, 8, 7, 6, 5, 4, 12])
    assert list(chart.ticks) == [0, 20, 40, 60]
    assert kinds_chart({("2025-01", "none"): 5, ("", "shape"): 1}) is None
