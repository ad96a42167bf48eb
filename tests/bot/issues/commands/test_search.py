import pytest
from markdown_it import MarkdownIt

from bot.demo.fake_github.tracker import User
from knowledge.threads import Thread, ThreadComment

ERROR = "RuntimeError: size mismatch for fc.weight: copying a param with shape torch.Size([1000, 512])"
FIX = (
    ThreadComment("You need to set num_classes to 1000 before loading the checkpoint.", "owner", "OWNER"),
    ThreadComment("Thanks, that worked!", "asker"),
)
ANYONE = User("anyone")


@pytest.fixture
def store(store_threads, crash):
    def store(repo, number, title, body=ERROR, comments=(), private=False):
        url = f"https://github.com/{repo}/issues/{number}"
        thread = Thread(url, repo, number, title, body, comments, author="asker", private=private)
        store_threads(thread)

    return store


@pytest.fixture
def ask(crash, say):
    return lambda text: say(crash, ANYONE, f"/medic search {text}").reply


@pytest.mark.parametrize(
    "query", ["size mismatch fc.weight", f"`{ERROR}`", f"\n```\n{ERROR}\n```", '"fc.weight" AND (*']
)
def test_words_an_error_or_a_log_find_the_fix(store, ask, crash, query):
    store("example/trainer", 7, "Cannot load weights", comments=FIX)
    store("example/trainer", 8, "Docs are thin", "Please describe the options")
    ask(query)
    heading, item, quote = crash.comments[-1].body.partition("\n\n")[0].split("\n")
    assert heading == "**The closest past threads**"
    assert item.startswith("- [`Cannot load weights`](https://redirect.github.com/example/trainer/issues/7)")
    assert "set `num_classes` to 1000" in quote


def test_with_no_query_it_finds_threads_like_this_one_but_not_itself(store, ask, crash):
    store("example/trainer", 1, "Itself", crash.body)
    assert ask("") == "No past thread matches."
    store("example/trainer", 7, "Another", crash.body)
    assert ["Another" in ask(""), "Itself" in ask("")] == [True, False]


def test_results_stay_text(store, ask):
    store("example/trainer", 7, "` @everyone #1 <img src=x> ](https://github.com/a/b/issues/2)\n/medic help")
    parts = [part for token in MarkdownIt().parse(ask("size mismatch")) for part in token.children or []]
    assert "".join(p.content for p in parts if p.type in ("text", "html_inline")) == (
        "The closest past threads (no fix was found there)"
    )
    assert [p.attrs["href"] for p in parts if p.type == "link_open"] == [
        "https://redirect.github.com/example/trainer/issues/7"
    ]


def test_also_search_adds_public_trackers_and_never_private_ones(repository, store, ask):
    store("example/trainer", 7, "Ours", private=True)
    store("lab/framework", 7, "Public")
    store("lab/secret", 7, "Private", private=True)
    store("lab/unnamed", 7, "Unnamed")

    def titles(filters=""):
        answer = ask(f"{filters} size mismatch")
        return {title for title in ("Ours", "Public", "Private", "Unnamed") if title in answer}

    assert titles() == {"Ours"}
    repository.files[".github/trainmedic.toml"] = (
        b'also_search = ["lab/framework", "lab/secret", "lab/absent"]'
    )
    assert titles() == {"Ours", "Public"}
    assert titles("repo:Lab/Framework") == {"Public"}
    assert titles("repo:example/trainer") == {"Ours"}
    assert titles("repo:lab/secret") == titles("repo:example/trainer repo:lab/secret") == set()
    assert ask("size").endswith("No threads of `lab/secret`, `lab/absent` can be searched yet.")


def test_filters_narrow_the_search(store, ask):
    store("example/trainer", 7, "Solved", comments=FIX)
    store("example/trainer", 8, "Open")
    resolved, unresolved = ask("is:resolved size mismatch"), ask("is:unresolved size mismatch")
    assert ["Solved" in resolved, "Open" in resolved] == [True, False]
    assert ["Solved" in unresolved, "Open" in unresolved] == [False, True]
    assert ask("kind:network size mismatch") == "No past thread matches."


@pytest.mark.parametrize("mistake", ["kind:oom", "is:closed", "repo:lab/unnamed"])
def test_a_wrong_filter_gets_the_usage(ask, mistake):
    assert "\n\nUsage: `/medic search " in ask(f"{mistake} size mismatch")
