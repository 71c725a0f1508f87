"""The verifier that an agent locked, and the requirements that it leaves out."""

import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .prompts import Prompt, Requirement
from .vcheck import Vcheck
from .workspace import Folder, read_json


@dataclass(frozen=True)
class Verifier:
    folder: Folder
    yaml: str
    kind: str
    state: str
    attempts: int
    starts: int
    takes_text: bool

    @staticmethod
    def latest(folder: Folder, binary: Path) -> "Verifier | None":
        """That of the agent's last task, if it started any."""
        tasks = []
        for ledger in folder.state.glob("runs/*/ledger.jsonl"):
            head, *lines = (json.loads(line) for line in ledger.read_bytes().split(b"\n")[:-1])
            entries = [line["entry"] for line in lines if isinstance(line["entry"], dict)]
            terms = [entry[name]["terms"] for entry in entries for name in ("started", "relaxed") if name in entry]
            if head["mode"] == "task" and terms:
                tasks.append((head["started"], ledger.parent, terms[-1]))
        if not tasks:
            return None
        _, run, last = max(tasks, key=lambda task: task[0])
        view = Vcheck(binary, folder.state).call(["--exec", "task", "status", "--run", run.name], folder.project)
        yaml = read_json(run / f"{last['verifier']}.json")["draft"]["yaml"]
        state, attempts = view.get("state", "unreadable"), len(view.get("attempts", []))
        return Verifier(folder, yaml, last["kind"], state, attempts, len(tasks), last["takes_text"])

    def coverage(self, prompt: Prompt, vcheck: Vcheck) -> dict[str, bool | None]:
        """Whether it catches each requirement's near miss; None where that cannot be told."""
        plain = vcheck.without_judge()
        # A check that refuses a right result too shows nothing by refusing a wrong one.
        on_example = self._statuses(prompt, prompt.example, plain, judges=False) if prompt.example else {}
        doubtful = {name for name, status in on_example.items() if status != "pass"}

        def catches(requirement: Requirement) -> bool | None:
            statuses = self._statuses(prompt, requirement.near_miss, plain, judges=False)
            refused = {name for name, status in statuses.items() if status != "pass"}
            if refused - doubtful - {""}:
                return True
            if requirement.is_judged:
                scores = self._statuses(prompt, requirement.near_miss, vcheck, judges=True).values()
                if any(status != "pass" for status in scores):
                    return True if "fail" in scores else None
            return None if refused else False

        return {each.id: catches(each) for each in prompt.requirements}

    def _statuses(self, prompt: Prompt, result: str, vcheck: Vcheck, judges: bool) -> dict[str, str]:
        """Runs it in a copy of the project that holds `result`. An error of the whole spec has the id ""."""
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(shutil.copytree(self.folder.project, Path(scratch, "project"), ignore_dangling_symlinks=True))
            (copy / prompt.file).write_text(result, encoding="utf-8")
            yaml = self.yaml.replace(str(self.folder.project), str(copy))
            outcome = vcheck.call(["check", "-", *([prompt.file] if self.takes_text else [])], copy, yaml)
        if not outcome.get("checks"):
            return {"": "error"}
        return {check["id"]: check["status"] for check in outcome["checks"] if (check["check"] == "judge") == judges}
