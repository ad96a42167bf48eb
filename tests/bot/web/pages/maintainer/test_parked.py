def test_a_parked_job_is_retried_once(active, bot, maintainer, read):
    assert "Resource not accessible" in read("parked")
    assert maintainer.post("/maintainer/parked/retry", id=active.parked_id).status_code == 303
    assert "Queued 1 job again." in (page := read("parked")) and "No job is parked." in page
    assert maintainer.post("/maintainer/parked/retry", id=active.parked_id).status_code == 303
    assert "That is parked no longer." in read("parked")
    assert bot.worker.run_attempt(active.parked_id, 99).outcome.status == "previewed"


def test_a_retry_that_names_no_job_retries_none(active, maintainer, read):
    for ids in ([], ["all"], list(range(100))):
        assert maintainer.post("/maintainer/parked/retry", id=ids).status_code == 400
    assert "Resource not accessible" in read("parked")
