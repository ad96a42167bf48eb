import html
import re

import pytest
import requests


@pytest.fixture
def confirm():
    """Do as a browser does with the page's form, and return the address that GitHub sends it back to."""

    def confirm(url):
        page = requests.get(url).text
        action, manifest = (
            html.unescape(re.search(f'{name}="(.*?)"', page)[1]) for name in ("action", "value")
        )
        return requests.post(action, {"manifest": manifest}, allow_redirects=False).headers["Location"]

    return confirm
