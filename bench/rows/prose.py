"""Words beside wc, banned terms beside ripgrep, and every other text check and step on a small and a large input."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from kit import ENGLISH, RUSSIAN, Call, Figure, Kit, Race, Row, section

CHECKS = {
    "words": ["words", "--min", "1"],
    "chars": ["chars", "--min", "1"],
    "chars --unit tweet": ["chars", "--unit", "tweet", "--min", "1"],
    "count --distinct": ["count", "--distinct", "--in", "lines", "--min", "1"],
    "banned --list": ["banned", "--list", "buzzwords"],
    "contains": ["contains", "--words", "the list"],
    "matches": ["matches", "--regex", "[0-9]+"],
    "equals": ["equals", "--in", "headings", "--value", "Summary"],
    "number": ["number", "--in", "numbers", "--min", "0"],
    "unique": ["unique", "--in", "lines"],
    "same-items": ["same-items", "--in", "headings", "--items", "Summary"],
    "case --is lower": ["case", "--is", "lower"],
    "case --is sentence": ["case", "--is", "sentence"],
    "language": ["language", "--is", "en"],
    "sections": ["sections", "--titles", "Summary"],
}
STEPS = [
    *["lines", "sentences", "paragraphs", "words", "numbers", "urls", "bullets", "headings", "sections", "body"],
    *["split:,", "section:Summary", "code", "code:sh", "prose", "regex:make ([0-9]+)"],
]


def terms(kit: Kit, name: str, vocabulary: str, found: int) -> Path:
    """1,000 terms that start as the text's own words do. `found` of them occur in it."""

    def make() -> str:
        rng = random.Random(1)
        words = [word for word in vocabulary.split() if word.isalpha()]
        made = [rng.choice(words) + rng.choice(words) + rng.choice(words) for _ in range(900 - found)]
        phrases = [f"{word} {rng.choice(words)}" for word in made[:100]]
        return "\n".join([*words[:found], *made, *phrases]) + "\n"

    return kit.file(f"terms-{name}-{found}.txt", make)


def rows(kit: Kit) -> Iterator[Row]:
    english = terms(kit, "english", ENGLISH, 0)
    for name, path, banned in [
        ("prose", kit.prose(), english),
        ("Markdown", kit.markdown(), english),
        ("non-Latin", kit.non_latin(), terms(kit, "russian", RUSSIAN, 0)),
        ("one line", kit.one_line(), english),
    ]:
        ours = kit.ours("words", "--min", "1", path)
        yield Race(f"words, 50 MB {name}", ours, "wc -w", Call(["wc", "-w", path]), target=2)
        ours = kit.ours("banned", "--words-file", banned, path)
        yield Race(f"banned, 50 MB {name}", ours, "rg -iwFf", Call(["rg", "-iwFf", banned, path]), target=2)
    common = terms(kit, "english", ENGLISH, 12)
    ours = kit.ours("banned", "--words-file", common, kit.prose())
    yield Race("banned, a million findings", ours, "rg -oiwFf", Call(["rg", "-oiwFf", common, kit.prose()]), target=2)

    small = kit.file("small.md", lambda: section(kit.small().read_text(encoding="utf-8").strip()))
    steps = {f"in {step}": ["count", "--in", step, "--min", "1"] for step in STEPS}
    for name, arguments in (CHECKS | steps).items():
        yield Race(f"{name}, small", kit.ours(*arguments, small), "wc -w", Call(["wc", "-w", small]), target=0.5)
        yield Figure(f"{name}, 50 MB Markdown", partial(kit.throughput, kit.markdown(), *arguments))
