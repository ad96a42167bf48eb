import json

from click.testing import CliRunner

from bot.cli import main


def test_it_shows_previewed_replies_and_the_reason_for_each_skip(start_bot, github, crash, clock):
    bot = start_bot(TRAINMEDIC_PREVIEW="1")
    bot.announce(crash)
    bot.finish(clock)
    bot.receive(github.webhook("ping", {}))

    shown = CliRunner().invoke(main, ["deliveries"], env=bot.environ).stdout
    assert "issues.opened example/trainer#1" in shown
    assert "CUDA out of memory" in shown
    assert "skipped: the bot does not act on this event" in shown

    line = CliRunner().invoke(main, ["deliveries", "--json", "--status", "previewed"], env=bot.environ).stdout
    assert (json.loads(line)["kind"], json.loads(line)["issue_number"]) == ("gpu-oom", 1)
