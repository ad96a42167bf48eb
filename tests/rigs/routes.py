"""Werkzeug compiles URL builders for every route of a new app. Most tests make two apps, and use none."""

from functools import cache

from werkzeug.routing import Rule

_compile_builder = Rule._compile_builder


def _compile_when_used(rule, append_unknown=True):
    compiled = cache(lambda: _compile_builder(rule, append_unknown))
    return lambda *arguments, **values: compiled()(*arguments, **values)


Rule._compile_builder = _compile_when_used
