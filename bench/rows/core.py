"""The same check through each interface, and how its cost grows with the input."""

import json
from collections.abc import Iterator
from functools import partial

from kit import Call, Figure, Kit, Race, Row

GROWING = {
    "words": ["words", "--min", "1"],
    "sentences": ["sentences", "--min", "1"],
    "banned, millions of findings": ["banned", "--words", "the", "--words", "a", "--words", "of", "--words", "to"],
    "every word a failing part": ["chars", "--max", "1", "--in", "words"],
}


def growth(kit: Kit, arguments: list[str]) -> str:
    small, large = (min(kit.cost(*arguments, kit.prose(mb))[0] for _ in range(3)) for mb in (5, 50))
    return f"{large / small:.1f} times the time"


def rows(kit: Kit) -> Iterator[Row]:
    spec = kit.file("words.yaml", lambda: "checks: [{check: words, min: 1}]\n")
    for size, text, target in [("small", kit.small(), 0.5), ("50 MB", kit.prose(), 2)]:
        wc = Call(["wc", "-w", text])
        yield Race(f"words in a spec, {size}", kit.ours("check", spec, text), "wc -w", wc, target)

    def as_rows() -> str:
        return "".join(
            json.dumps({"text": line}) + "\n" for line in kit.prose().read_text("utf-8").split("\n\n") if line
        )

    batch = kit.ours("batch", "--spec", spec, kit.file("prose-50.jsonl", as_rows))
    yield Race("words in a batch, 50 MB of paragraphs", batch, "wc -w", Call(["wc", "-w", kit.prose()]))
    task = '"$0" task start "$1" && "$0" task attempt "$2"'
    ours = Call(["sh", "-c", task, kit.vcheck, spec, kit.small()], cwd=kit.data, exits=(0,))
    yield Race("a task's two calls", ours, "wc -w", Call(["wc", "-w", kit.small()]))
    for name, arguments in GROWING.items():
        yield Figure(f"{name}, 5 MB to 50 MB", partial(growth, kit, arguments))
