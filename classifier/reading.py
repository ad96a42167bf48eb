"""Reading a report: from pasted text to its errors, settings and sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from classifier.additions import most_telling, secrets_in_unread, shortened
from classifier.cleaning import clean
from classifier.credentials import NO_SECRETS, Secrets, mask_together, masked_credentials
from classifier.logs.candidates import Candidate, find_candidates, wording_of
from classifier.logs.excerpt import Excerpt
from classifier.logs.exits import read_exit
from classifier.logs.frames import project_frame
from classifier.logs.harmless import is_harmless
from classifier.logs.lines import Line, split_lines
from classifier.logs.progress import phase_of
from classifier.logs.ranking import Ranker, base_ranker
from classifier.logs.scanning import Scan, scan
from classifier.logs.survivors import is_survivor
from classifier.logs.types import LoggedError
from classifier.report import Addition, Report
from classifier.reporter import Reporter
from classifier.runs.parts import Parts, find_parts
from classifier.runs.segments import find_segments
from classifier.runs.stated import stated_setup

MAX_TITLE = 1000
_FILE_CANDIDATES = 100
# Between runs and ranks: in all texts together, and in each however many there are.
_CUTS, _LEAST_CUTS = 600, 4
_OUTPUT_LINES = 30

_PICTURE = re.compile(r"!\[[^\]]{0,200}\]\(|<img\s")
_LINK = re.compile(r"!\[[^\]]{0,200}\]\([^)]{0,500}\)|<img\s[^>]{0,800}>|https?://\S+")


@dataclass(frozen=True)
class Source:
    """The title, the body or an addition, once read."""

    name: str
    text: str
    numbers: Sequence[int]
    lines: Sequence[Line]
    candidates: Sequence[Candidate]
    prose: str
    output: str
    parts: Parts
    is_file: bool
    # Those that were found in what wrapped the text.
    credentials: tuple[str, ...]


def read_report(
    title: str, body: str, additions: Sequence[Addition] = (), secrets: Secrets = NO_SECRETS
) -> Report:
    """Never raises, and takes time in proportion to the text. `secrets` are those of the thread around it."""
    return assemble(read_sources(title, body, additions, secrets), base_ranker(), additions)


def read_sources(
    title: str, body: str, additions: Sequence[Addition] = (), secrets: Secrets = NO_SECRETS
) -> list[Source]:
    """The title first, then the body, then the additions, with the files last."""
    own = [Addition("title", " ".join(title[:MAX_TITLE].split())), Addition("body", body)]
    additions = list(map(shortened, additions))
    texts = sorted([*map(shortened, own), *most_telling(additions)], key=lambda text: text.is_file)
    known = [secrets, secrets_in_unread(additions, texts), *(text.secrets for text in (*texts, *additions))]
    masked = mask_together([clean(text.text) for text in texts], known)
    texts = [replace(text, text=safe) for text, safe in zip(texts, masked, strict=True)]
    lines = [split_lines(Excerpt(text.text, text.numbers)) for text in texts]
    scans = [scan(each) for each in lines]
    most = max(_CUTS // len(texts), _LEAST_CUTS)
    segments = [
        find_segments(text.text, each, found, text.name if text.is_file else "", most)
        for text, each, found in zip(texts, lines, scans, strict=True)
    ]
    written = sum(not text.is_file for text in texts)
    parts = find_parts(segments[:written], segments[written:])
    return list(map(_read_source, texts, lines, scans, parts))


def assemble(sources: Sequence[Source], ranker: Ranker, additions: Sequence[Addition] = ()) -> Report:
    """The report that `sources` make together."""
    title, text = sources[0].text, "\n\n".join(source.text for source in sources[1:])
    candidates = _candidates(sources)
    errors = ranker.rank(candidates, title)
    current = [c for c in candidates if not c.is_superseded]
    dropped = [name for source in sources for name in source.credentials]
    prose = "\n".join(source.prose for source in sources[1:] if source.prose)
    report = Report(
        title=title,
        text=text,
        prose=prose,
        reporter=Reporter(title, prose, text),
        output="\n".join(source.output for source in sources[1:] if source.output),
        errors=errors,
        exit=read_exit(error.message for error in [*errors[:1], *(c.error for c in current)]),
        setup=stated_setup(title, [(s.text, s.parts) for s in _root_first(sources[1:], errors)]),
        credentials=tuple(dict.fromkeys([*masked_credentials(f"{title}\n{text}"), *dropped])),
        has_picture=bool(_PICTURE.search(text)),
        pictures=frozenset(addition.name for addition in additions if addition.from_picture),
        origins=tuple((source.name, source.text, source.numbers) for source in [*sources[1:], sources[0]]),
    )
    if not (root := report.root):
        phase, step = phase_of(sources[1].lines or sources[-1].lines, ())
        return replace(report, phase=phase, step=step)
    source, index = next(
        (s, c.index)
        for s in sources
        for c in s.candidates
        if c.error.message == root.message and replace(c.error, score=root.score) == root
    )
    before = source.lines[: index + 1]
    # A worker's traceback is re-raised inside the main process's, which alone shows what the run was doing.
    outer = [f for c in source.candidates if index - 60 < c.index < index for f in c.error.frames]
    phase, step = phase_of(before, [*outer, *root.frames])
    return replace(
        report,
        project_frame=project_frame(root.frames) or project_frame(outer),
        phase=phase,
        step=step,
    )


def _candidates(sources: Sequence[Source]) -> list[Candidate]:
    """An error that many ranks' files repeat counts once."""
    in_files = [candidate for source in sources if source.is_file for candidate in source.candidates]
    best: dict[str, int] = {}
    for index in sorted(range(len(in_files)), key=lambda i: (in_files[i].is_superseded, -in_files[i].prior)):
        best.setdefault(wording_of(in_files[index].error.message[:200]), index)
    kept = [in_files[index] for index in sorted(list(best.values())[:_FILE_CANDIDATES])]
    return [candidate for source in sources if not source.is_file for candidate in source.candidates] + kept


def _root_first(sources: Sequence[Source], errors: Sequence[LoggedError]) -> list[Source]:
    """The reporter's own texts, then the file that shows the root cause, then the other files."""
    return sorted(
        sources, key=lambda s: (s.is_file, s.is_file and bool(errors) and s.name != errors[0].source)
    )


def _read_source(text: Addition, lines: Sequence[Line], found: Scan, parts: Parts) -> Source:
    printed = found.traceback | {s.index for s in found.sightings if s.frames}
    rest = [
        line
        for index, (line, place) in enumerate(zip(lines, parts.places, strict=True))
        if index not in printed
        and not (place.is_survivor and (line.zone != "prose" or is_survivor(line.text)))
    ]
    prose = _LINK.sub("", "\n".join(line.text for line in rest if line.zone == "prose"))
    output = [line.text for line in rest if line.zone == "output"][-_OUTPUT_LINES:]
    return Source(
        text.name,
        text.text,
        text.numbers,
        lines,
        find_candidates(text.name, text.text, lines, found, parts.places),
        prose,
        "\n".join(line[-600:] for line in output if not is_harmless(line)),
        parts,
        text.is_file,
        text.credentials,
    )
