import gzip
import json

import pytest
from click.testing import CliRunner

from bot.cli import main

FIX = "I solved it by setting num_workers=0, and it works now."
GH_ISSUE = {
    "id": "I_kwDOAbc",
    "url": "https://github.com/lab/trainer/issues/4",
    "title": "加载卡住",
    "body": "It stops.",
    "state": "CLOSED",
    "author": {"login": "ada", "is_bot": False},
    "createdAt": "2024-01-01T09:00:00+08:00",
    "closedAt": None,
    "labels": [{"name": "bug", "color": "ff0000"}],
    "comments": [
        {
            "id": "IC_kwDOAbc",
            "url": "https://github.com/lab/trainer/issues/4#issuecomment-77",
            "author": {"login": "ada"},
            "authorAssociation": "MEMBER",
            "createdAt": "2024-01-02T00:00:00Z",
            "body": FIX,
            "reactionGroups": [{"content": "THUMBS_UP", "users": {"totalCount": 3}}],
        }
    ],
}


def row(number, **fields):
    return (
        json.dumps({"repo": "lab/trainer", "number": number, "title": "Hang", "body": "Stops."} | fields)
        + "\n"
    )


@pytest.fixture
def run(tmp_path):
    def run(*arguments, data=None, home="home"):
        if data is not None:
            (tmp_path / "in").write_bytes(data.encode() if isinstance(data, str) else data)
            arguments += (str(tmp_path / "in"),)
        environ = {"TRAINMEDIC_HOME": str(tmp_path / home), "TRAINMEDIC_DATABASE_URL": ""}
        return CliRunner().invoke(main, arguments, env=environ, catch_exceptions=False)

    return run


def exported(run):
    return [json.loads(line) for line in run("export").stdout.splitlines()]


@pytest.mark.parametrize(
    "data",
    [
        json.dumps([GH_ISSUE]),
        json.dumps([GH_ISSUE], indent=2),
        json.dumps([GH_ISSUE], ensure_ascii=False).encode("utf-16"),
        gzip.compress(json.dumps(GH_ISSUE, ensure_ascii=False).encode("utf-8-sig")),
    ],
    ids=["array", "indented", "PowerShell", "gzip"],
)
def test_the_output_of_gh_is_read(run, data):
    assert run("import", data=data).exit_code == 0
    [thread] = exported(run)
    assert (thread["repo"], thread["number"], thread["title"]) == ("lab/trainer", 4, "加载卡住")
    assert (thread["state"], thread["created_at"], thread["labels"]) == (
        "closed",
        "2024-01-01T01:00:00Z",
        ["bug"],
    )
    [comment] = thread["comments"]
    assert (comment["id"], comment["association"], comment["reactions"]) == (77, "MEMBER", {"+1": 3})
    assert (thread["resolution"]["comment"], thread["resolution"]["link"]) == (0, comment["url"])


def test_a_listing_without_comments_keeps_the_stored_ones(run):
    run("import", data=json.dumps([GH_ISSUE]))
    run("import", "--repo", "lab/trainer", data='[{"number": 4, "title": "Renamed", "body": ""}]')
    assert [(t["title"], len(t["comments"])) for t in exported(run)] == [("Renamed", 1)]


def test_export_and_import_round_trip(run):
    run(
        "import",
        "--public",
        data=json.dumps(GH_ISSUE)
        + "\n"
        + row(4, title=f"[solved] {GH_ISSUE['title']}")
        + row(5, private=True),
    )
    first = run("export").stdout
    assert '"first_seen": {"title": "\\u52a0' in first
    run("import", data=first, home="other")
    assert run("export", home="other").stdout == first


def test_threads_are_private_unless_told_otherwise(run):
    run("import", data=row(1) + row(2, private=False) + row(3, visibility="public"))
    run("import", "--public", data=row(4) + row(5, private=True) + row(6, visibility="internal"))
    assert [thread["private"] for thread in exported(run)] == [True, False, False, False, True, True]


def test_bad_lines_are_named_and_good_ones_kept(run):
    bad = [
        "{oops\n",
        row("x"),
        row(2, created_at="01/02/2024"),
        row(3, url="https://a.b/c) @all"),
        "[" * 9999,
    ]
    result = run("import", data=(row(1) + "".join(bad) + "\n").encode() + b'"caf\xe9"\n\n' + row(9).encode())
    assert result.exit_code == 1
    said = ["2: not valid JSON", '3: "number"', '4: "created_at"', '5: "url"', "6: nested", "7: not UTF-8"]
    assert [part for part in said if f"line {part}" not in result.stderr] == []
    assert [thread["number"] for thread in exported(run)] == [1, 9]
    assert run("import", data="title,body\n").exit_code == 2


@pytest.mark.parametrize(
    ("tail", "said"),
    [
        (b'{\n"number": oops\n}\n', "line 14: not valid JSON"),
        (b'{\n"number": 3,\n', "line 14: not valid JSON"),
        (b'{\n"title": "caf\xe9"\n}\n', "line 14: not UTF-8"),
        (b'{\n"title": 7\n}\n', 'line 13: "title"'),
    ],
)
def test_of_indented_values_those_before_a_mistake_are_kept(run, tail, said):
    indented = "".join(json.dumps(json.loads(row(number)), indent=2) + "\n" for number in (1, 2))
    result = run("import", data=indented.encode() + tail)
    assert (result.exit_code, said in result.stderr) == (1, True)
    assert [thread["number"] for thread in exported(run)] == [1, 2]


def test_a_cut_off_gzip_keeps_what_came_before(run):
    result = run("import", data=gzip.compress(row(1).encode()) + gzip.compress(row(2).encode())[:20])
    assert "line 2: the file cannot be read from here on" in result.stderr
    assert len(exported(run)) == 1


def test_workers_store_the_same_as_one_process(run, monkeypatch):
    data = "".join(
        row(n % 7 + 1, body=f"zebra {n}", author="ada", comments=[{"body": FIX}]) for n in range(11)
    )
    run("import", data=data, home="alone")
    monkeypatch.setattr("knowledge.archive.archive._BATCH", 3)
    monkeypatch.setattr("knowledge.archive.preparing.usable_cores", lambda: 2)
    assert "11 threads" in run("import", data=data).stdout
    assert run("export").stdout == run("export", home="alone").stdout
    assert run("search", "zebra", "--json").stdout == run("search", "zebra", "--json", home="alone").stdout


def test_forget_removes_a_thread_or_a_repository(run):
    run("import", data=row(1) + row(2) + row(3) + row(4, repo="lab/other"))
    run("forget", "lab/trainer#1")
    run("forget", "https://github.com/lab/trainer/issues/2")
    assert [run("forget", target).exit_code for target in ("lab/trainer#1", "lab/trainer#0", "lab")] == [
        2,
        2,
        2,
    ]
    assert [thread["number"] for thread in exported(run)] == [4, 3]
    run("forget", "lab/trainer")
    assert [thread["number"] for thread in exported(run)] == [4]


def test_the_bots_own_words_are_left_out(run):
    run("import", data=row(1, comments=[{"body": f"{FIX}\n\n<!-- trainmedic:diagnosis -->"}]))
    thread = json.loads(run("export").stdout)
    assert (thread["comments"][0]["body"], thread["resolution"]) == ("", None)


@pytest.mark.parametrize("device", ["/dev/zero", "/dev/urandom"])
def test_an_endless_file_is_given_up(run, monkeypatch, device):
    monkeypatch.setattr("bot.cli.json_stream.MOST_CHARACTERS", 100_000)
    result = run("import", device)
    assert (result.exit_code, "left out" in result.stderr) == (2, True)


def test_half_an_emoji_and_a_long_number_do_not_cost_an_indented_array(run):
    items = [json.loads(row(1)), json.loads(row(2)) | {"body": "cut \ude00", "seed": 2**70}]
    assert run("import", data=json.dumps(items, indent=2).encode()).exit_code == 0
    assert len(run("export").stdout.splitlines()) == 2
