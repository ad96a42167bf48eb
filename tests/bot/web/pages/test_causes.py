from bot.web.pages import limits
from knowledge.causes.base import load_knowledge


def test_every_cause_is_listed_and_has_a_page_without_placeholders(stranger, monkeypatch):
    monkeypatch.setitem(limits.PAGES_A_MINUTE, False, 10_000)
    index = stranger.get("/causes").text
    for name in load_knowledge().catalogue.causes:
        page = stranger.get(f"/causes/{name}")
        assert (page.status_code, f'href="/causes/{name}"' in index) == (200, True)
        assert "{{" not in page.text.partition("The patterns that")[0], name


def test_a_placeholder_is_shown_as_what_it_stands_for(stranger):
    assert (
        "<code>python -m pip install ‹package›</code>" in stranger.get("/causes/package-not-installed").text
    )
    assert "halve the batch size until" in stranger.get("/causes/gpu-out-of-memory").text


def test_the_list_can_be_filtered(stranger):
    page = stranger.get("/causes", q="name used before import").text
    assert "/causes/name-not-defined" in page
    assert 'id="gpu-oom"' not in page


def test_a_filter_without_a_word_to_go_by_finds_no_cause(stranger):
    assert "0 causes in 0 kinds." in stranger.get("/causes", q="???").text
