import pytest


def test_the_latest_correction_counts_and_can_be_withdrawn(project):
    project.fill([1, 2])
    for number, kind in (("#1", "hang"), (2, "none"), (1, "data")):
        project.run("correct", "Example/Trainer", number, kind)
    assert project.run("correct", project.name) == "1,data\n2,none\n"
    project.run("correct", project.name, 1, "--remove")
    assert project.run("correct", project.name) == "2,none\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("2,gpu-om", "the closest is 'gpu-oom'"),
        ("9,data", "issue 9 is not in the archive"),
        ("two,data", "'two' is not an issue's number"),
        ("2", "expected NUMBER,KIND"),
    ],
)
def test_one_bad_line_refuses_the_whole_file(project, line, message):
    project.fill([1, 2])
    said = project.run(
        "correct", project.name, "--file", "-", input=f"number,kind\n1,data\n{line}", exit_code=2
    )
    assert "line 3" in said
    assert message in said
    assert project.run("correct", project.name) == ""


@pytest.mark.parametrize(
    "table",
    [
        "number;kind\r\n1;worker\r\n2;none\r\n",
        "1\tworker\n2\tnone",
        'number,kind,note\n1,worker,"shm; see a, b\nand c"\n2,none,\n,,\n,,\n',
        "\ufeffsep=;\nCorrections, March;;\n;;\nKind;Title;Issue\nWorker;a, b, c;#1\nnone;;2\n",
        ",1.0,worker\n\n,2.0, none \n",
        "Nummer;Art\r1;worker\r2;none\r",
    ],
    ids=[
        "semicolons",
        "tabs",
        "notes and empty rows",
        "a title and other columns",
        "an empty column",
        "German",
    ],
)
def test_a_table_is_read_as_spreadsheets_save_it(project, table):
    project.fill([1, 2])
    project.run("correct", project.name, "--file", "-", input=table.encode())
    assert project.run("correct", project.name) == "1,worker\n2,none\n"


def test_of_several_columns_of_kinds_the_right_one_is_taken_or_none(project):
    project.fill([1])
    project.run("correct", project.name, "--file", "-", input="number,bot kind,correct kind\n1,data,worker")
    for header in ("number,kind,correct kind", "id,before,after"):
        assert "kind" in project.run(
            "correct", project.name, "--file", "-", input=f"{header}\n1,data,hang", exit_code=2
        )
    assert project.run("correct", project.name) == "1,worker\n"
