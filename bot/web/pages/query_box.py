"""The box that takes a few words or a whole log. It is posted, since a log is too long for an address."""

from urllib.parse import urlencode

from flask import abort, redirect, request

from classifier.credentials import mask_credentials
from knowledge.search.search import is_one_line

# The web server takes a request line of 4,094 bytes.
_LONGEST_QUERY_STRING = 2000


def typed_query() -> str:
    """Masked. A line that was posted is sent on to an address of its own, which can be kept and passed on."""
    text = mask_credentials(request.values.get("q", "").replace("\r\n", "\n").strip())
    if request.method == "POST" and (not text or is_one_line(text)):
        sent = {**request.form, "q": text, "csrf_token": ""}
        fields = urlencode({name: value for name, value in sent.items() if value})
        if len(fields) <= _LONGEST_QUERY_STRING:
            abort(redirect(f"{request.script_root}{request.path}?{fields}", 303))
    return text
