from bot.storage.deliveries import Arrival, Outcome, Status, add_delivery


def add(bot, repository, numbers, **outcome):
    with bot.engine.begin() as connection:
        for number in numbers:
            arrival = Arrival(f"guid-{number}", "issues.opened", repository, number)
            add_delivery(connection, arrival, Outcome(Status.SKIPPED, "it is locked", **outcome))


def test_it_shows_replies_and_reasons_and_routine_events_only_on_request(active, read):
    page = read("activity")
    assert "Likely cause: the GPU ran out of memory" in page and "Not a crash report" in page
    assert "trainmedic-shows" not in page
    for routine in ("The bot does not act on this event", "The comment adds nothing to the report"):
        assert routine not in page and routine in read("activity", routine=1)


def test_it_filters_by_outcome(active, read):
    page = read("activity", status="skipped")
    assert "example/trainer#2" in page and page.count("example/trainer#") == 1


def test_it_filters_by_repository_in_any_case_and_keeps_the_filter_from_page_to_page(bot, maintainer, read):
    add(bot, "Example/Trainer", range(1, 28))
    add(bot, "other/project", [99])
    first = read("activity", repo="example/trainer")
    assert first.count("Example/Trainer#") == 25 and "#27 " in first and "#99" not in first
    assert (
        'href="?repo=example%2Ftrainer&amp;page=2"'
        in maintainer.get("/maintainer/activity", repo="example/trainer").text
    )
    last = read("activity", repo="example/trainer", page=2)
    assert last.count("Example/Trainer#") == 2 and "Next" not in last
    assert "The list ends before this page." in read("activity", page=3)


def test_a_warning_that_is_repeated_is_listed_once(bot, read):
    add(bot, "example/trainer", [1, 2, 3], warnings=("a cause file is broken",))
    add(bot, "example/trainer", [4])
    page = read("warnings")
    assert "3 times last on example/trainer#3" in page and page.count("a cause file is broken") == 1
