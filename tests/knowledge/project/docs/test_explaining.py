import pytest

from knowledge.project.docs.explaining import explain
from tests.knowledge.project.options.test_finding import PROJECT, failing
from tests.knowledge.project.test_statements import crash, said

PAGE = '# Fit\n## Quick start\n```\nrows["widths"]\n```\n## Expected columns\nEach row needs `"widths"`.\n'


def heading(files, name="max_rows", call=""):
    found = explain(files, [name], call)
    return found and found.section.heading


@pytest.mark.parametrize(
    "text",
    [
        "## Limits: `max_rows`\nIt caps the table.",
        "## Limits\n- `max_rows`: caps the table",
        "## Limits\n| option | use |\n| --- | --- |\n| `max_rows` | caps the table |",
        "## Limits\nSet max_rows. With max_rows at 0 all is read, and max_rows is rounded.",
    ],
)
def test_a_section_explains_a_name_that_it_dwells_on(text):
    assert heading({"docs/use.md": f"## Intro\nSee `max_rows`.\n{text}"}).startswith("Limits")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("README.md", "## Use\nWe added `max_rows` and much else."),
        ("README.md", "## Use\n```\nmax_rows=1\nmax_rows=2\nmax_rows=3\n```"),
        ("README.md", "## Changelog\n- `max_rows` is new"),
        ("README.md", "## Use\n- `max_rows_seen`: a counter"),
        ("examples/mnist/README.md", "## Use\n- `max_rows`: caps the table"),
    ],
)
def test_a_mention_in_passing_explains_nothing(path, text):
    assert heading({path: text}) is None


def test_the_page_of_what_was_called_comes_first():
    files = {"docs/a.md": "## `max_rows`\nText.", "docs/row_reader.md": "## Sizes\nIt has `max_rows`."}
    assert heading(files, call="RowReader") == "Sizes"


def test_a_missing_key_links_the_section_of_the_call_that_needs_it():
    def found(call):
        report = crash("KeyError: 'widths'", line=call, inside='return rows["widths"]', function="fit")
        return said(report, PROJECT | {"docs/fit.md": PAGE})

    assert found("tabkit.fit(rows)") == {
        "docs/name": "The project's docs explain `widths`: see `Expected columns` in `docs/fit.md`."
    }
    assert found("tabkit.plot(rows)") == {}


def test_the_step_on_an_option_carries_its_link():
    files = PROJECT | {"docs/data.md": "## Columns\n- `target_column`: what to predict"}
    (text,) = failing(3, "KeyError: 'label'", files=files).values()
    assert text.endswith("See `Columns` in `docs/data.md`.")
