import pytest

from bot.demo.fake_github.tracker import User
from bot.repository.config.file import PATH
from bot.storage.trackers import Tracker, get_tracker, save_tracker
from knowledge.archive.archive import Archive
from tests.bot.web.pages.conftest import solved_thread
from tests.rigs.fake_github.faults import Fault


@pytest.mark.parametrize("is_its_own", [True, False])
def test_private_threads_do_not_pass_to_a_repository_that_takes_over_the_name(
    bot, repository, crash, outcome_of, say, store_threads, is_its_own
):
    name = repository.full_name
    save_tracker(bot.engine, Tracker(repository.id if is_its_own else 1, name, private=True))
    repository.files[PATH] = b"cutoff = 0"
    store_threads(solved_thread(7, "Project X", name, body=crash.body, private=True))
    replies = [outcome_of(crash).reply]
    replies += [say(crash, User("anyone"), f"/medic search {words}").reply for words in ("", f"repo:{name}")]
    assert ["Project X" in reply for reply in replies] == [is_its_own] * 3


def test_a_private_member_of_the_organisation_counts_as_a_maintainer(
    bot, github, repository, crash, deliver, about
):
    crash.add_comment(User("hidden"), "Lower the batch size.", "CONTRIBUTOR")
    crash.add_comment(User("reader"), "Same here.")
    own = repository.open_issue("Tidy up", "", User("hidden"))
    deliver(about(crash, "edited"))
    repository.permissions |= {"hidden": "write", "reader": "read"}
    deliver(github.webhook("ping", {"repository": github.shapes.repository(repository)}))
    crash.add_comment(User("hidden"), "Or use a larger card.")
    deliver(about(crash, "edited"))
    archive, name = Archive(bot.engine), repository.full_name
    assert [comment.by_maintainer for comment in archive.get(name, 1).thread.comments] == [True, False, True]
    assert archive.get(name, own.number).thread.by_maintainer


@pytest.mark.parametrize("may_ask", [True, False])
def test_github_is_asked_about_frequent_commenters_when_it_does_not_list_them(
    bot, github, repository, deliver, may_ask
):
    people = [User("hidden"), User("keen")]
    issues = [repository.open_issue(f"Question {n}", "", User("reporter")) for n in range(3)]
    for issue in issues:
        for person in people:
            issue.add_comment(person, "Lower the batch size.", "CONTRIBUTOR")
    issues[0].add_comment(User("rare"), "Or use a larger card.")
    repository.permissions |= {"hidden": "write", "rare": "write"}
    refused = "GET .*/collaborators" if may_ask else "GET .*/collaborators.*"
    fault = github.faults.add(Fault(refused, 403, "Resource not accessible by integration", times=9))
    deliver(github.webhook("ping", {"repository": github.shapes.repository(repository)}))
    comments = Archive(bot.engine).get(repository.full_name, issues[0].number).thread.comments
    assert [comment.by_maintainer for comment in comments] == [may_ask, False, False]
    assert fault.times == (8 if may_ask else 7)


@pytest.mark.parametrize(("permission", "stays"), [("write", True), ("read", False)])
def test_a_known_maintainer_whom_the_list_lacks_is_asked_about(
    bot, github, repository, deliver, monkeypatch, permission, stays
):
    save_tracker(bot.engine, Tracker(repository.id, repository.full_name, False, maintainers=["hidden"]))
    monkeypatch.setattr("bot.github.client.GitHub.can_write", lambda *_: permission == "write")
    deliver(github.webhook("ping", {"repository": github.shapes.repository(repository)}))
    assert ("hidden" in get_tracker(bot.engine, repository.id).maintainers) == stays
