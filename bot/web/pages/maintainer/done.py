"""The end of every button's work."""

from flask import flash, get_flashed_messages, redirect, request, url_for
from flask.typing import ResponseReturnValue


def done(message: str) -> ResponseReturnValue:
    """Back to the list that held the button. A second press replaces the message of the first."""
    get_flashed_messages()
    flash(message)
    back, home = request.form.get("back", ""), url_for(".overview")
    return redirect(back if back.startswith(home) and back.isprintable() else home, 303)
