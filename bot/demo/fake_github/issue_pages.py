"""What a browser gets when it follows a link to one of the fake GitHub's issues."""

from collections.abc import Sequence

from flask import Blueprint, abort, render_template_string

from bot.demo.fake_github.tracker import Repository

_PAGE = """<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ issue.title }}</title>
<style>
  body { max-width: 50rem; margin: auto; padding: 1rem; font-family: system-ui, sans-serif }
  pre { padding: 1rem; border: 1px solid #888; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
<p>The demo's stand-in for GitHub: {{ issue.repository.full_name }}#{{ issue.number }}, {{ issue.state }}</p>
<h1>{{ issue.title }}</h1>
{% for post in [issue] + issue.comments %}
<h2 id="issuecomment-{{ post.id }}">{{ post.user.login }}</h2>
<pre>{{ post.body }}</pre>
{% endfor %}
"""


def issue_pages(repositories: Sequence[Repository]) -> Blueprint:
    routes = Blueprint("issue_pages", __name__)

    @routes.get("/<owner>/<name>/issues/<int:number>")
    def show(owner: str, name: str, number: int) -> str:
        issues = (issue for r in repositories if r.full_name == f"{owner}/{name}" for issue in r.issues)
        issue = next((issue for issue in issues if issue.number == number), None)
        return render_template_string(_PAGE, issue=issue or abort(404))

    return routes
