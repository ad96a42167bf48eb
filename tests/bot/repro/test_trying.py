import re

from click.testing import CliRunner

from bot.cli import main
from bot.repository.config.file import PATH
from tests.bot.repro import reports
from tests.rigs.releases import serving_registry

PROFILE = """[repro.profiles.fit]
command = ["true"]
script_command = ["python", "{{script}}"]
packages = ["tinylib"]
"""


def test_a_reports_script_and_versions_can_be_tried_without_a_server(tmp_path, monkeypatch):
    (tmp_path / "checkout/.github").mkdir(parents=True)
    (tmp_path / "checkout" / PATH).write_text(PROFILE)
    (report := tmp_path / "issue.md").write_text(reports.report("tinylib==1.3.0", reports.SCRIPT))
    monkeypatch.chdir(tmp_path / "checkout")

    def try_(*words, **variables):
        options = ["--report", str(report), "--trust", "--no-isolation"]
        variables["TRAINMEDIC_HOME"] = str(tmp_path / "home")
        return CliRunner().invoke(main, ["profile", "try", *options, *words], env=variables)

    [approval] = re.findall(r"script=\w{64}", try_("script").stderr)
    with serving_registry() as registry:
        reports.publish_tinylib(registry)
        tried = try_(approval, "versions=reported", PIP_INDEX_URL=registry.url)
    assert tried.stdout.startswith("**Reproduced"), tried.output
    assert "| Version of `tinylib` | `1.3.0` | taken: `1.3.0` |" in tried.stdout
    assert "nor `bisect`" in try_("bisect", "a..b").stderr
