"""Sentences beside sentencex, a haiku beside wc, and the cost of the other English checks."""

import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from kit import Call, Figure, Kit, Race, Row

HAIKU = "Rain on the tin roof\nthe kettle starts its low song\nmorning finds the cat\n"
# Only the splitting is timed: neither Python's start nor reading the file counts against the peer.
SENTENCEX = """
import sys, time, sentencex
text = open(sys.argv[1], encoding="utf-8").read()
start = time.perf_counter()
sentencex.segment("en", text)
print(time.perf_counter() - start)
"""


def sentencex(kit: Kit, path: Path) -> float:
    python = kit.pip("sentencex", "sentencex==1.0.32") / "python"
    return float(subprocess.run([python, "-c", SENTENCEX, path], check=True, capture_output=True).stdout)


def rows(kit: Kit) -> Iterator[Row]:
    for name, path in [("prose", kit.prose()), ("Markdown", kit.markdown()), ("one line", kit.one_line())]:
        ours = kit.ours("sentences", "--min", "1", path)
        yield Race(f"sentences, 50 MB {name}", ours, "sentencex", partial(sentencex, kit, path), target=2)
    haiku = kit.file("haiku.txt", lambda: HAIKU)
    yield Race("haiku", kit.ours("syllables", "--per-line", "5,7,5", haiku), "wc -w", Call(["wc", "-w", haiku]), 0.5)
    small = kit.small()
    for check in (
        ["sentences", "--min", "1"],
        ["syllables", "--min", "1"],
        ["readability", "--min", "1"],
        ["passive"],
        ["imperative", "--in", "sentences"],
        ["rhyme", "--scheme", "AA"],
    ):
        yield Race(f"{check[0]}, small", kit.ours(*check, small), "wc -w", Call(["wc", "-w", small]), 0.5)
        yield Figure(f"{check[0]}, 10 MB", partial(kit.throughput, kit.prose(10), *check))
