import html
import re

import pytest

from tests.bot.web.pages.maintainer.filling import fill_activity, fill_pages, fill_past


@pytest.fixture
def filled(bot, repository):
    """Every page has something to show."""
    return fill_pages(bot, repository)


@pytest.fixture
def active(bot, repository):
    return fill_activity(bot, repository)


@pytest.fixture
def past(bot, repository):
    fill_past(bot, repository.full_name)


@pytest.fixture
def read(maintainer):
    """The words of a page, on one line."""

    def read(name, **query):
        response = maintainer.get(f"/maintainer/{name}".rstrip("/"), **query)
        assert response.status_code == 200
        main = response.text.partition("</header>")[2]
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", main)).split())

    return read
