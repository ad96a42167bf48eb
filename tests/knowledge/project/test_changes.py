from knowledge.project.changes import changelog_changes, release_changes
from knowledge.project.snapshot import Release, Snapshot

MARKDOWN = """# Changelog
All changes are noted here.

## [Unreleased]
- Faster loading

## [1.2.0] - 2025-03-01
### Fixed
- A crash when the
  folder is empty
* Resuming
```
# 9.9.9
```

## v1.1 (2025/01/02)
First public version.
"""

RST = """History
=======

0.4.1
-----

Bug fixes
~~~~~~~~~

* No more KeyError

0.4.0
-----
* Added things
"""


def items(path, text):
    return [(c.tag, c.text, c.title) for c in changelog_changes(Snapshot({path: text}))]


def test_each_item_of_a_changelog_has_the_version_that_it_stands_under():
    assert items("CHANGELOG.md", MARKDOWN) == [
        (None, "[Unreleased]", "Faster loading"),
        ("1.2.0", "Fixed", "A crash when the folder is empty"),
        ("1.2.0", "Fixed", "Resuming ``` # 9.9.9 ```"),
        ("1.1", "v1.1 (2025/01/02)", "First public version."),
    ]


def test_underlined_headings_are_read_too():
    assert items("docs/history.rst", RST) == [
        ("0.4.1", "Bug fixes", "No more KeyError"),
        ("0.4.0", "0.4.0", "Added things"),
    ]


def test_other_files_are_no_changelog():
    assert items("README.md", MARKDOWN) == []


def test_an_item_links_to_its_line():
    snapshot = Snapshot({"CHANGES.md": MARKDOWN}, commit="abc", web_url="https://github.com/example/trainer")
    assert (
        next(changelog_changes(snapshot)).url
        == "https://github.com/example/trainer/blob/abc/CHANGES.md?plain=1#L5"
    )


def test_release_notes_with_windows_line_ends_are_split_into_items():
    release = Release("v2", "2025-01-01T00:00:00Z", notes="## Fixes\r\n* One\r\n* Two\r\n")
    assert [(c.title, c.text, c.tag) for c in release_changes(release)] == [
        ("One", "Fixes", "v2"),
        ("Two", "Fixes", "v2"),
    ]


def test_a_rule_under_an_item_or_in_code_makes_no_heading():
    notes = "## 1.1\n- One\n---\n- Two\n```\nloss\n----\n```\n- Three\n"
    assert [(tag, title[:5]) for tag, _, title in items("CHANGES.md", notes)] == [
        ("1.1", "One"),
        ("1.1", "Two `"),
        ("1.1", "Three"),
    ]
