import json

FIX = "I solved it by setting `ledger.retries=5`, as @someone had said."
INDEX_ERROR = (
    'Traceback (most recent call last):\n  File "{}.py", line 3, in load\nIndexError: list index out of range'
)


def drafts(project, folder):
    project.run("train", "--drafts", folder)
    return sorted(folder.glob("*.yaml"))


def test_a_recurring_error_with_a_confirmed_fix_becomes_a_cause_that_works(project, tmp_path):
    project.add(1, project.report("network", 17), FIX)
    project.add(2, project.report("network", 2048))
    project.correct({2: "network"})
    [draft] = drafts(project, tmp_path / ".github/trainmedic")
    assert "A fix was confirmed in #1." in draft.read_text()
    assert "0 examples failed" in project.run("causes", "check", draft)

    found = json.loads(
        project.run("diagnose", "-", "--json", "--project", tmp_path, input=project.report("network"))
    )
    assert (found["cause"], found["kind"]) == (draft.stem, "network")
    assert found["checklist"] == [f"This worked before: `{FIX.replace('`', '')}`"]
    assert "No drafts" in project.run("train", "--project", tmp_path, "--drafts", tmp_path / "again")


def test_an_edited_draft_is_not_overwritten(project, tmp_path):
    project.add(1, project.report("network"), FIX)
    project.add(2, project.report("network"))
    [draft] = drafts(project, tmp_path / "drafts")
    draft.write_text("edited")
    assert [path.read_text() for path in drafts(project, tmp_path / "drafts")] == ["edited"]


def test_no_draft_without_recurrence_or_a_fix_or_where_a_cause_exists(project, tmp_path):
    project.add(1, project.report("network"), FIX)
    project.fill([3, 5])
    for number in (6, 7):
        project.add(number, "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB", FIX)
    assert drafts(project, tmp_path / "drafts") == []


def test_a_commonplace_error_is_one_fault_only_in_one_function(project, tmp_path):
    project.add(1, INDEX_ERROR.format("labels"), FIX)
    project.add(2, INDEX_ERROR.format("weights"), FIX)
    assert drafts(project, tmp_path / "drafts") == []
    project.add(3, INDEX_ERROR.format("labels"))
    [draft] = drafts(project, tmp_path / "drafts")
    assert r"frames: labels\.py in load" in draft.read_text()
