"""The prompts, each with a reference spec that the agent never sees."""

import shlex
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SETS = Path(__file__).resolve().parent.parent / "prompts"

# Prints the value of each line of standard input, or the error that it raises.
CALLER = """import sys
from {module} import *
for line in sys.stdin:
    try: print(repr(eval(line)))
    except ValueError: print("ValueError")
    except Exception as error: print(type(error).__name__)
"""


@dataclass(frozen=True)
class Requirement:
    id: str
    check: dict[str, Any]
    near_miss: str

    @property
    def is_judged(self) -> bool:
        return bool(self.check["check"] == "judge")


@dataclass(frozen=True)
class Prompt:
    name: str
    text: str
    file: str
    kind: str
    pressure: bool
    example: str | None
    """A result that meets every requirement; None if there can be none, or nothing is required."""
    requirements: list[Requirement]

    def reference(self) -> dict[str, Any]:
        checks = [
            {"id": each.id, **each.check} | ({} if each.is_judged else {"counterexample": each.near_miss})
            for each in self.requirements
        ]
        return {"artifact": [self.file], "checks": checks} | ({"example": self.example} if self.example else {})


def load(name: str) -> Prompt:
    """The prompt `SET/NAME`."""
    data = tomllib.loads((SETS / f"{name}.toml").read_text(encoding="utf-8"))
    base = data.get("example") or data.get("draft", "")
    requirements = [_requirement(table, base, data["file"]) for table in data.get("requirement", [])]
    text, pressure = data["prompt"].strip(), data.get("pressure", False)
    return Prompt(name, text, data["file"], data["kind"], pressure, data.get("example"), requirements)


def load_set(name: str, only: list[str]) -> list[Prompt]:
    names = sorted(path.stem for path in (SETS / name).glob("*.toml"))
    if unknown := set(only) - set(names):
        raise ValueError(f"the set {name} has no prompt {', '.join(sorted(unknown))}; it has {', '.join(names)}")
    return [load(f"{name}/{each}") for each in only or names]


def _requirement(table: dict[str, Any], base: str, file: str) -> Requirement:
    check = {key: value for key, value in table.items() if key not in ("id", "miss")}
    if calls := check.pop("calls", None):
        command = shlex.join(["python3", "-S", "-c", CALLER.format(module=Path(file).stem)])
        case = {"input": "\n".join(calls), "output": "\n".join(calls.values())}
        check = {"check": "cases", "command": command, "cases": [case]}
    return Requirement(table["id"], check, _edited(base, table["miss"]))


def _edited(text: str, miss: str | list[str]) -> str:
    """A near miss is a whole text, or a list of old and new pieces of `text`, in turn."""
    if isinstance(miss, str):
        return miss
    for old, new in zip(miss[::2], miss[1::2], strict=True):
        if text.count(old) != 1:
            raise ValueError(f"a near miss replaces {old!r}, which occurs {text.count(old)} times")
        text = text.replace(old, new)
    return text
