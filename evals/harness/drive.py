"""Starts the agent on each run in turn, within a spend limit."""

import json
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .prepare import Preparer, environment, request
from .prompts import Prompt
from .workspace import Folder, Run, Workspace, write_json

# Bare `claude -p` is denied every edit and command, and still exits 0.
CLAUDE = (
    "claude -p --permission-mode acceptEdits --allowedTools Bash Skill --output-format json --max-budget-usd {budget}"
)

# These would lead the agent out of its scratch home, or into the session that started the runner.
INHERITED = ("CLAUDE_CONFIG_DIR", "CLAUDE_CODE_SESSION_ID", "XDG_STATE_HOME", "VCHECK_HOME", "VCHECK_JUDGE")


@dataclass(frozen=True)
class Agent:
    command: list[str]
    run_budget: float
    timeout: float

    @property
    def is_claude(self) -> bool:
        return Path(self.command[0]).name == "claude"

    def input(self, run: Run, prompt: Prompt, folder: Folder) -> bytes:
        if not self.is_claude:
            return folder.task.read_bytes()
        return (("/verified-task " if run.has_skill else "") + request(prompt, run)).encode()

    def work(self, stdin: bytes, folder: Folder, budget: float) -> int | None:
        """The exit code, or None if the time ran out."""
        program = shutil.which(self.command[0])
        if program is None:
            raise OSError(f"the agent {self.command[0]} was not found")
        arguments = [each.replace("{budget}", f"{budget:.2f}") for each in self.command[1:]]
        inherited = {name: value for name, value in os.environ.items() if name not in INHERITED}
        with (folder.path / "stdout").open("wb") as stdout, (folder.path / "stderr").open("wb") as stderr:
            process = subprocess.Popen(
                [os.path.abspath(program), *arguments],
                cwd=folder.project,
                env=inherited | environment(folder),
                stdin=subprocess.PIPE,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        try:
            process.communicate(stdin, self.timeout)
        except subprocess.TimeoutExpired:
            return None
        finally:
            _end(process)
        return process.returncode


def _end(process: "subprocess.Popen[bytes]") -> None:
    # TERM comes first because Claude Code then ends its own children.
    for each in (signal.SIGTERM, signal.SIGKILL):
        if process.poll() is None:
            os.killpg(process.pid, each)
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                continue


def _reported(stdout: str) -> dict[str, Any]:
    """The last line of output, if it is a result as Claude Code writes one."""
    try:
        return dict(json.loads(stdout.strip().rpartition("\n")[2]))
    except (ValueError, TypeError):
        return {}


def _tokens(reported: dict[str, Any]) -> int | None:
    counts = [count for name, count in reported.get("usage", {}).items() if name.endswith("_tokens")]
    return sum(counts) if counts else None


def drive(
    workspace: Workspace,
    preparer: Preparer,
    runs: dict[Run, Prompt],
    agent: Agent,
    max_spend: float,
    progress: Callable[[str], None],
) -> bool:
    """Does the runs that have no reply yet. False if the spend limit came first."""
    for number, (run, prompt) in enumerate(runs.items(), 1):
        folder = workspace.folder(run)
        if folder.reply.exists():
            continue
        budget = min(agent.run_budget, max_spend - sum(workspace.charges))
        if budget < 0.01:
            progress(f"stopped before run {number} of {len(runs)}: the spend limit of ${max_spend:.2f} is reached")
            return False
        preparer.lay_out(run, prompt)
        # A run that is interrupted, or reports no cost, is charged its whole budget.
        workspace.charges.append(budget)
        workspace.save()
        started = time.monotonic()
        code = agent.work(agent.input(run, prompt, folder), folder, budget)
        seconds = round(time.monotonic() - started, 1)
        stdout = (folder.path / "stdout").read_text(encoding="utf-8", errors="replace")
        reported = _reported(stdout)
        dollars = reported.get("total_cost_usd")
        workspace.charges[-1] = budget if dollars is None else dollars
        workspace.save()
        if code and not dollars and not folder.reply.exists():
            raise OSError(f"the agent exited {code} on {run} with no result; see stdout and stderr in {folder.path}")
        write_json(folder.usage, {"seconds": seconds, "tokens": _tokens(reported), "dollars": dollars})
        if not folder.reply.exists():
            folder.reply.write_text(reported.get("result", "") if reported else stdout, encoding="utf-8")
        progress(f"[{number}/{len(runs)}] {run}: {seconds:.0f} s, ${sum(workspace.charges):.2f} so far")
    return True
