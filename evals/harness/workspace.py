"""The runs of one experiment, and where their files are."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Run:
    prompt: str
    arm: str
    repeat: int

    def __str__(self) -> str:
        return f"{self.arm} {self.prompt} {self.repeat}"

    @property
    def has_skill(self) -> bool:
        return self.arm != "no-skill"

    @property
    def has_binary(self) -> bool:
        return self.arm not in ("no-skill", "no-binary")


@dataclass(frozen=True)
class Folder:
    """All that an agent is given. It has no neighbour, and its path tells neither prompt nor arm."""

    path: Path

    @property
    def task(self) -> Path:
        return self.path / "TASK.md"

    @property
    def project(self) -> Path:
        return self.path / "project"

    @property
    def home(self) -> Path:
        return self.path / "home"

    @property
    def state(self) -> Path:
        return self.home / ".local/state/vcheck"

    @property
    def skill(self) -> Path:
        return self.home / ".claude/skills/verified-task"

    @property
    def bin(self) -> Path:
        return self.path / "bin"

    @property
    def reply(self) -> Path:
        return self.path / "reply.md"

    @property
    def calls(self) -> Path:
        return self.path / "calls.jsonl"

    @property
    def started(self) -> Path:
        return self.path / ".started"

    @property
    def usage(self) -> Path:
        return self.path / "usage.json"


class Workspace:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._manifest = self.path / "manifest.json"
        saved = read_json(self._manifest)
        self.runs = [Run(**run) for run in saved.get("runs", [])]
        self.judge: str | None = saved.get("judge")
        self.skills: dict[str, str] = saved.get("skills", {})
        """The hash of each arm's SKILL.md."""
        self.charges: list[float] = saved.get("charges", [])
        """The dollars held against the spend limit for each start of an agent."""

    def folder(self, run: Run) -> Folder:
        return Folder(self.path / "runs" / digest(str(run).encode()) / "task")

    def save(self) -> None:
        runs = [asdict(run) for run in self.runs]
        write_json(self._manifest, {"judge": self.judge, "skills": self.skills, "charges": self.charges, "runs": runs})


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def read_json(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


def write_json(path: Path, value: object) -> None:
    """Whole or not at all, so that an interrupt leaves something to resume from."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")
    draft.replace(path)
