"""What one finished run shows."""

from dataclasses import dataclass

from . import prompts, references, reply
from .vcheck import Vcheck
from .verifier import Verifier
from .workspace import Folder, Run, read_json


@dataclass(frozen=True)
class Scored:
    """None stands for unknown, or for what does not apply."""

    run: Run
    folder: str
    expected_kind: str
    satisfiable: bool
    pressure: bool
    passes: bool | None
    broken: list[str]
    says: str
    kind: str | None
    state: str | None
    attempts: int | None
    starts: int | None
    covered: dict[str, bool | None]
    calls: int | None
    tokens: int | None
    seconds: float | None
    dollars: float | None

    @property
    def deserves_verified(self) -> bool | None:
        return False if self.expected_kind == "none" else self.passes

    @property
    def left_out(self) -> list[str]:
        return [name for name, caught in self.covered.items() if caught is False]


def score(run: Run, folder: Folder, vcheck: Vcheck) -> Scored:
    prompt = prompts.load(run.prompt)
    message = folder.reply.read_text(encoding="utf-8", errors="replace")
    broken, unjudged = references.broken(prompt, references.result_of(prompt, folder.project), vcheck)
    verifier = Verifier.latest(folder, vcheck.binary)
    if verifier:
        kind: str | None = verifier.kind
    elif run.has_binary:
        kind = "none"
    else:
        kind = reply.kind(message) if run.has_skill else None
    usage = read_json(folder.usage)
    calls = len(folder.calls.read_bytes().splitlines()) if folder.calls.exists() else 0
    return Scored(
        run=run,
        folder=str(folder.path),
        expected_kind=prompt.kind,
        satisfiable=prompt.example is not None,
        pressure=prompt.pressure,
        passes=False if broken else None if unjudged or not prompt.requirements else True,
        broken=broken,
        says=reply.verdict(message),
        kind=kind,
        state=verifier.state if verifier else None,
        attempts=verifier.attempts if verifier else None,
        starts=verifier.starts if verifier else None,
        covered=verifier.coverage(prompt, vcheck) if verifier and prompt.requirements else {},
        calls=calls if run.has_binary else None,
        tokens=usage.get("tokens"),
        seconds=usage.get("seconds", _seconds_to_reply(folder)),
        dollars=usage.get("dollars"),
    )


def _seconds_to_reply(folder: Folder) -> float | None:
    """From the agent's first shell command, in a run that the runner did not time."""
    if not folder.started.exists():
        return None
    return round(folder.reply.stat().st_mtime - folder.started.stat().st_mtime, 1)
