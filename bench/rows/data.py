"""The checks and steps for structured data, each on a small and a large input."""

import csv
import io
import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from kit import ENGLISH, MB, Call, Kit, Race, Row

Record = dict[str, str | int | float]

SCHEMA = {
    "type": "array",
    "items": {
        "type": "object",
        "required": ["id", "name", "email", "price"],
        "additionalProperties": False,
        "properties": {
            "id": {"type": "integer", "minimum": 0},
            "name": {"type": "string", "minLength": 1},
            "email": {"type": "string", "format": "email"},
            "country": {"enum": ["BR", "SE", "NG", "IN", "JP"]},
            "price": {"type": "number", "minimum": 0},
            "note": {"type": "string", "maxLength": 500},
        },
    },
}
PYYAML = "import sys, yaml; yaml.load(open(sys.argv[1]), yaml.CSafeLoader)"
CSV_ROWS = "import csv, sys; assert len({len(row) for row in csv.reader(open(sys.argv[1]), strict=True)}) == 1"
CSV_COLUMN = "import csv, sys; assert all(float(row['price']) >= 0 for row in csv.DictReader(open(sys.argv[1])))"
SOUP = "import bs4, sys; assert bs4.BeautifulSoup(open(sys.argv[1]), 'lxml').select(sys.argv[2])"


def records(count: int) -> list[Record]:
    rng, words = random.Random(1), ENGLISH.split()
    return [
        {
            "id": n,
            "name": " ".join(rng.choices(words, k=2)).title(),
            "email": f"user{n}@example.com",
            "country": rng.choice(["BR", "SE", "NG", "IN", "JP"]),
            "price": rng.randint(0, 99_999) / 100,
            "note": " ".join(rng.choices([*words, "café", '"quoted",'], k=12)),
        }
        for n in range(count)
    ]


def as_json(table: list[Record]) -> str:
    return json.dumps(table, indent=2, ensure_ascii=False)


def as_yaml(table: list[Record]) -> str:
    return "".join(
        "- " + "  ".join(f"{key}: {value}\n" for key, value in row.items()).replace('"', "") for row in table
    )


def as_csv(table: list[Record]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([table[0].keys(), *(row.values() for row in table)])
    return text.getvalue()


def as_html(table: list[Record]) -> str:
    card = '<li class="card"><img src="{id}.png" alt="{name}"><label>{name} <input></label><p>{note}</p></li>\n'
    cards = "".join(card.format(**row) for row in table)
    return f"<style>body {{ color: #222 }} .card p {{ background: #eee }}</style><ul>\n{cards}</ul>\n"


def data(kit: Kit, extension: str, write: Callable[[list[Record]], str], mb: int) -> Path:
    """A file of about this size, or of three records if the size is 0."""
    count = max(3, mb * MB * 1000 // len(write(records(1000)).encode()))
    return kit.file(f"records-{mb}.{extension}", lambda: write(records(count)))


def rows(kit: Kit) -> Iterator[Row]:
    peers = kit.pip("data", "check-jsonschema==0.39.0", "PyYAML==6.0.3", "beautifulsoup4==4.15.0", "lxml==6.1.3")
    schema = kit.file("records.schema.json", lambda: json.dumps(SCHEMA))

    def race(name: str, path: Path, ours: list[str], peer_name: str, peer: Call, target: float) -> Race:
        size = path.stat().st_size
        label = f"{name}, {f'{size / MB:.0f} MB' if size > MB else 'small'}"
        return Race(label, Call([kit.vcheck, *ours, path], exits=(0,)), peer_name, peer, target)

    def python(program: str, *arguments: str | Path) -> Call:
        return Call([peers / "python", "-c", program, *arguments], exits=(0,))

    tool = partial(Call, exits=(0,))
    for large in (0, 1):
        path = data(kit, "json", as_json, 50 * large)
        yield race("json", path, ["json"], "jq empty", tool(["jq", "empty", path]), 3)
        ours = ["number", "--min", "0", "--in", "json:$[*].price"]
        yield race("step json", path, ours, "jq", tool(["jq", "-e", "all(.[].price; . >= 0)", path]), 2)
        path = data(kit, "json", as_json, 5 * large)
        peer = tool([peers / "check-jsonschema", "--schemafile", schema, path])
        yield race("json --schema-file", path, ["json", "--schema-file", str(schema)], "check-jsonschema", peer, 20)
        path = data(kit, "yaml", as_yaml, 5 * large)
        yield race("yaml", path, ["yaml"], "PyYAML with libyaml", python(PYYAML, path), 2)
        path = data(kit, "csv", as_csv, 50 * large)
        yield race("csv", path, ["csv"], "Python's csv", python(CSV_ROWS, path), 2)
        ours = ["number", "--min", "0", "--in", "column:price"]
        yield race("step column", path, ours, "Python's csv", python(CSV_COLUMN, path), 2)
        path = data(kit, "html", as_html, 5 * large)
        peer = python(SOUP, path, "img[alt]")
        yield race("a11y --contrast", path, ["a11y", "--contrast", "4.5"], "Beautiful Soup, alt text only", peer, 2)
        ours = ["count", "--min", "1", "--in", "css:.card p"]
        yield race("step css", path, ours, "Beautiful Soup", python(SOUP, path, ".card p"), 2)
