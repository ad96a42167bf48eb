"""What would the bot say to the "same error" comments of past threads?

    python benchmarks/same_error.py THREADS.jsonl[.gz] ...

Prints every note, for reading, and counts the reasons for silence. An unknown author counts as somebody else.
"""

import gzip
import json
import sys
from collections import Counter

from bot.issues.notes import reason_against_note, render_note
from bot.issues.triggers import claims_same_error, own_words
from classifier.reading import read_report
from classifier.report import Addition
from knowledge.advice import Sources, advise
from knowledge.causes.base import load_knowledge


def main() -> None:
    knowledge, counts = load_knowledge(), Counter[str]()
    for path in sys.argv[1:]:
        with (gzip.open if path.endswith(".gz") else open)(path, "rt") as file:
            threads = list(map(json.loads, file))
        for thread in threads:
            earlier: list[str] = []
            later: list[Addition] = []
            for comment in thread["comments"]:
                text = comment["body"] or ""
                if comment["author"] and comment["author"] == thread["author"]:
                    later.append(Addition("comment", text))
                elif comment["association"] not in ("OWNER", "MEMBER", "COLLABORATOR"):
                    counts["comments by others"] += 1
                    if claims_same_error(text):
                        counts["say that they have the same error, and name a failure"] += 1
                        issue = knowledge.assess(read_report(thread["title"], thread["body"] or "", later))
                        theirs = advise(read_report("", own_words(text), ()), Sources())
                        reason = reason_against_note(issue, theirs, text, earlier)
                        counts[reason or "get a note"] += 1
                        if reason is None:
                            print(f"== {thread['title']}\nThe issue: {issue.report.errors[0].text[:200]}")
                            print(f"The comment: {text[:200]!r}\n\n{render_note(theirs, thread['url'])}\n")
                earlier.append(text)
    for what, count in counts.most_common():
        print(f"{count:6,} {what}")


if __name__ == "__main__":
    main()
