import ast

import pytest

from knowledge.checks.source import assigned_values, parse_line


@pytest.mark.parametrize(
    ("line", "statement"),
    [
        ("y = f(x[0],", "y = f(x[0])"),
        ("self.padding, self.groups)", "(self.padding, self.groups)"),
        ("elif x.ndim == 1:", "if x.ndim == 1:\n    pass"),
        ("**y = f(')')  # a (note**", "y = f(')')"),
    ],
)
def test_a_line_that_is_cut_off_or_marked_up_is_parsed(line, statement):
    assert ast.unparse(parse_line(line)) == statement


@pytest.mark.parametrize("line", ["", "# a note", "It fails here", "-" * 399 + "x", "(" * 400, "x\0"])
def test_what_is_no_plain_statement_is_not_parsed(line):
    assert parse_line(line) is None


def test_an_assignment_is_found_in_a_notebooks_traceback():
    text = "      3 img = read(path)\n      4 img = img[::2]\n----> 5 img.shape"

    assert [ast.unparse(value) for value in assigned_values(text, "img")] == ["read(path)"]
