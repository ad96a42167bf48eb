"""A repository's commits, releases and merged pull requests, from GitHub."""

from dataclasses import dataclass
from itertools import islice
from urllib.parse import quote

import sqlalchemy as sa
from pydantic import BaseModel, Field

from bot.github.client import GitHub
from bot.github.errors import Refused
from bot.masking import mask_payload
from bot.storage.changes import newest_pull, replace_release_notes, save_changes
from knowledge.project.changes import MOST_TEXT, Change, release_changes
from knowledge.project.snapshot import Release

_MOST_NOTES = 60_000


class _Signature(BaseModel):
    date: str | None = None


class _GitCommit(BaseModel):
    message: str = ""
    committer: _Signature | None = None


class _Commit(BaseModel):
    sha: str = Field(pattern=r"^[0-9a-f]{40,64}$")
    html_url: str | None = None
    commit: _GitCommit = _GitCommit()


class _Release(BaseModel):
    tag_name: str
    html_url: str | None = None
    body: str | None = None
    draft: bool = False
    prerelease: bool = False
    published_at: str | None = None


class _Tag(BaseModel):
    name: str
    commit: _Commit


class _Pull(BaseModel):
    number: int
    title: str
    body: str | None = None
    html_url: str | None = None
    merged_at: str | None = None
    updated_at: str


@dataclass(frozen=True)
class RemoteHistory:
    github: GitHub
    engine: sa.Engine
    repository_id: int
    name: str

    def commits(self, most: int, path: str | None = None) -> list[Change]:
        """Of the default branch, the newest first. An empty repository has none."""
        address = f"/repos/{self.name}/commits?per_page={most}" + (f"&path={quote(path)}" if path else "")
        try:
            commits = self.github.page(address, _Commit).items
        except Refused as error:
            if error.status not in (404, 409):
                raise
            return []
        return [_as_change(commit) for commit in commits]

    def archive_releases(self) -> tuple[Release, ...]:
        """The latest hundred, whose notes go to the archive. A project that makes none may have tags."""
        listed = self.github.page(f"/repos/{self.name}/releases?per_page=100", _Release).items
        releases = [
            Release(r.tag_name, r.published_at, None, r.html_url, mask_payload((r.body or "")[:_MOST_NOTES]))
            for r in listed
            if not r.draft and not r.prerelease
        ]
        notes = [change for release in releases for change in release_changes(release)]
        replace_release_notes(self.engine, self.repository_id, self.name, notes)
        if releases:
            return tuple(sorted(releases, key=lambda release: release.published_at or "", reverse=True))
        tags = self.github.page(f"/repos/{self.name}/tags?per_page=100", _Tag).items
        return tuple(Release(tag.name, commit=tag.commit.sha) for tag in tags)

    def archive_pulls(self, most_pages: int, *, again: bool = False) -> int:
        """Store those merged since the last time, a hundred to a page, and count them."""
        known = "" if again else newest_pull(self.engine, self.repository_id)
        path = f"/repos/{self.name}/pulls?state=closed&sort=updated&direction=desc&per_page=100"
        merged: list[Change] = []
        for page in islice(self.github.each_page(path, _Pull), most_pages):
            pulls = page.items
            merged += [_pull_as_change(pull) for pull in pulls if pull.merged_at and pull.updated_at >= known]
            if pulls and pulls[-1].updated_at < known:
                break
        # All at once: storing the newest first would hide the rest from the next try.
        save_changes(self.engine, self.repository_id, self.name, merged)
        return len(merged)


def _as_change(listed: _Commit) -> Change:
    title, _, text = mask_payload(listed.commit.message[:MOST_TEXT]).partition("\n")
    at = listed.commit.committer.date if listed.commit.committer else None
    return Change("commit", f"commit/{listed.sha}", title, text.strip(), listed.html_url, at)


def _pull_as_change(pull: _Pull) -> Change:
    title, text = mask_payload(pull.title), mask_payload((pull.body or "")[:MOST_TEXT])
    return Change("pull", f"pull/{pull.number}", title, text, pull.html_url, pull.merged_at)
