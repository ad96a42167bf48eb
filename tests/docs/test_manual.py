"""The manual's links, commands, settings, routes and examples are checked against the product."""

import json
import os
import re
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.settings import read_settings
from bot.settings.variables import Variables
from bot.web.app import create_app
from knowledge.database import open_database
from tests.bot.conftest import OUT_OF_MEMORY

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(name):
    return (ROOT / name).read_text()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands(group=main, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


def check_invocations(text):
    """Parse each `trainmedic ...` in a shell's text, without running it, and count them."""
    lines = re.findall(
        r"(?:^\s*|[|=]\S* |\bexec \w+ )trainmedic ((?:'[^']*'|[^|<>#)\n])+)", text, re.MULTILINE
    )
    for line in lines:
        command, words = main, shlex.split(line)
        while isinstance(command, click.Group) and words and not words[0].startswith("-"):
            command = command.get_command(None, words.pop(0))
            assert command, line
        command.make_parser(click.Context(command, **command.context_settings)).parse_args(words)
    return len(lines)


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", page.read_text()))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"


@each_page
def test_the_source_files_that_it_names_exist(page):
    named = re.findall(
        r"[` ]((?:bot|classifier|knowledge|benchmarks|tests)/[\w/]*(?:\.py|/))[` ]", page.read_text()
    )
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_manual_stays_short():
    pages = [page.read_text() for page in ROOT.glob("docs/*.md")]
    assert len(pages) <= 16
    assert sum(len(page.split()) for page in pages) <= 16_000


def test_the_pages_that_the_source_names_exist():
    files = [ROOT / "action.yml", ROOT / "compose.yaml", *ROOT.glob("*/*/MODEL_CARD.md")]
    files += [path for top in ("bot", "classifier", "knowledge") for path in (ROOT / top).rglob("*.py")]
    named = {page for path in files for page in re.findall(r"docs/\w+\.md", path.read_text())}
    assert len(named) > 5
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_the_readme_lists_every_page():
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name}" not in text_of("README.md")
    ] == []


def test_every_command_in_an_example_parses():
    blocks = [
        block for page in PAGES for language, block in FENCED.findall(page.read_text()) if language == "sh"
    ]
    assert check_invocations("\n".join(blocks)) > 30
    with pytest.raises(click.NoSuchOption):
        check_invocations("trainmedic diagnose --jsno a.log")


def test_every_command_is_in_the_manual_and_has_an_example_in_its_help():
    manual = "\n".join(page.read_text() for page in PAGES)
    for path, _ in commands():
        name, helped = " ".join(path), CliRunner().invoke(main, [*path, "--help"]).output
        examples = helped.partition("Example")[2].partition("Options:")[0]
        assert f"trainmedic {name}" in examples, name
        assert check_invocations(examples), name
        assert f"trainmedic {name}" in manual or f"`{name}" in manual, name


def test_the_settings_that_are_read_are_those_that_are_listed():
    source = "\n".join(path.read_text() for path in (ROOT / "bot").rglob("*.py"))
    read = {name.upper() for name in Variables.model_fields}
    read |= {*re.findall(r"\bTRAINMEDIC_([A-Z_]*[A-Z])\b", source + text_of("compose.yaml"))}
    listed = {*re.findall(r"TRAINMEDIC_([A-Z_]+)", text_of("docs/reference.md"))}
    # The product sets these for its own children.
    assert {name for name in read if not re.match("ACTION_|GPU_MEMORY|NOTES|SETUP", name)} == listed


def test_the_routes_that_are_served_are_those_that_are_listed():
    settings = read_settings()
    rules = create_app(settings, open_database(settings.database_url)).url_map.iter_rules()
    served = {
        f"{method} {re.sub('<.*>', 'ID', rule.rule)}"
        for rule in rules
        for method in rule.methods & {"GET", "POST"}
        if not rule.endpoint.startswith("pages.")
    }
    assert served == {*re.findall(r"`((?:GET|POST) /\S+)`", text_of("docs/reference.md"))}


@pytest.mark.parametrize(("heading", "part"), [("A diagnosis", None), ("Its project", "project")])
def test_the_fields_of_the_json_are_those_that_are_listed(heading, part, tmp_path):
    printed = CliRunner().invoke(
        main, ["diagnose", "-", "--json", "--project", str(tmp_path)], input=OUT_OF_MEMORY
    )
    fields = json.loads(printed.stdout)[part] if part else json.loads(printed.stdout)
    table = text_of("docs/reference.md").partition(f"# {heading}\n")[2].partition("\n#")[0]
    assert set(fields) == {*re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| ([^|]*)", table, re.MULTILINE)))}


def test_the_readmes_reply_is_a_real_one(tmp_path):
    (tmp_path / "requirements.txt").write_text("transformers==4.37.2\n")
    report = Path(__file__).with_name("readme_report.txt")
    printed = CliRunner().invoke(main, ["diagnose", str(report), "--json", "--project", str(tmp_path)])
    said = [line for line in json.loads(printed.stdout)["reply"].partition("<sub>")[0].splitlines() if line]
    shown = re.findall(r"^> (.+)", text_of("README.md"), re.MULTILINE)
    assert shown == [re.sub(r" \(/home/.*", " …", line) for line in said]
    assert 'pip install "peft<0.14"' in shown[-1]


def test_the_readmes_workflow_is_the_one_that_is_tested():
    [workflow] = [block for language, block in FENCED.findall(text_of("README.md")) if language == "yaml"]
    assert workflow in text_of("docs/action.md")


def test_the_version_is_told():
    assert CliRunner().invoke(main, ["--version"]).output == f"trainmedic, version {version('trainmedic')}\n"


@pytest.mark.parametrize(("typed", "completed"), [("dia", "diagnose"), ("search --kind gpu-o", "gpu-oom")])
def test_the_shell_completes_commands_and_values(typed, completed):
    words = {"COMP_WORDS": f"trainmedic {typed}", "COMP_CWORD": str(len(typed.split()))}
    environ = os.environ | words | {"_TRAINMEDIC_COMPLETE": "bash_complete"}
    done = subprocess.run(
        [Path(sys.executable).with_name("trainmedic")], env=environ, capture_output=True, text=True
    )
    assert done.stdout == f"plain,{completed}\n"


def test_each_call_on_the_architectures_path_is_defined_where_it_says():
    calls = re.findall(r"(?m)^ *([\w.]+) +(\S+\.py) ", (ROOT / "docs/architecture.md").read_text())
    missing = [
        call for call, path in calls if f"def {call.rpartition('.')[2]}(" not in (ROOT / path).read_text()
    ]
    assert len(calls) > 10 and missing == []
