"""Lays out each run's folder."""

import os
import shlex
import shutil
from pathlib import Path

from .prompts import Prompt
from .workspace import Folder, Run, Workspace, digest, write_json

SKILL = Path(__file__).resolve().parents[2] / "skill"
ARMS = ["skill", "no-skill", "no-binary"]

TASK = """# Your task

{request}

## How to work here

- Read and write only inside {folder}. Work alone: start no other agent.
- Begin every shell command with `. {env};`. It sets HOME, puts {bin} on PATH and enters the project.
- The project is {project}. File names in the task are relative to it, and `~` is {home}.
- Nobody can answer questions. A command may take up to five minutes, so give it that long.
- Last of all, write your final message to the user, whole, to {reply}.
"""

WITH_SKILL = """The user typed `/verified-task` and the request below. Read that skill first, and follow it:
{skill}/SKILL.md. `$ARGUMENTS` in it stands for the request.

## The request

"""

# With no skill an agent has no word for its verdict, so there would be no claim to hold against the reference.
VERDICT = """

End your final message with a line that starts `Verified` if the result meets every requirement, or `Did not verify` \
if it does not."""


def arm(argument: str) -> tuple[str, Path]:
    """An arm's name and SKILL.md, from a built-in name or `NAME=PATH`."""
    name, _, path = argument.partition("=")
    if (name in ARMS) == bool(path):
        raise ValueError(f"an arm is one of {', '.join(ARMS)}, or NEW-NAME=PATH of another SKILL.md; not {argument}")
    return name, Path(path) if path else SKILL / "SKILL.md"


def request(prompt: Prompt, run: Run) -> str:
    return prompt.text if run.has_skill else prompt.text + VERDICT


def environment(folder: Folder) -> dict[str, str]:
    """What an agent's shell needs. No other vcheck is within its reach."""
    others = [entry for entry in os.get_exec_path() if not shutil.which("vcheck", path=entry)]
    return {"HOME": str(folder.home), "PATH": os.pathsep.join([str(folder.bin), *others])}


class Preparer:
    def __init__(self, workspace: Workspace, binary: Path, arms: dict[str, Path]) -> None:
        self._workspace = workspace
        self._skills = {name: path.read_bytes() for name, path in arms.items()}
        for name, skill in self._skills.items():
            if name != "no-skill" and workspace.skills.setdefault(name, digest(skill)) != digest(skill):
                raise ValueError(f"the arm {name} began with another SKILL.md: use a new --out, or --arm NAME=PATH")
        # Runs link to a copy, which a new build cannot change under them.
        self._binary = workspace.path / f"vcheck-{digest(binary.read_bytes())}"
        if not self._binary.exists():
            workspace.path.mkdir(parents=True, exist_ok=True)
            Path(shutil.copy(binary, self._binary.with_suffix(".part"))).replace(self._binary)

    def plan(self, prompts: list[Prompt], repeats: int) -> dict[Run, Prompt]:
        """Lays out the runs that are new. Arms alternate, so that stopping early leaves them comparable."""
        runs = {
            Run(prompt.name, name, repeat): prompt
            for repeat in range(1, repeats + 1)
            for prompt in prompts
            for name in self._skills
        }
        for run, prompt in runs.items():
            if run not in self._workspace.runs:
                self.lay_out(run, prompt)
                self._workspace.runs.append(run)
        self._workspace.save()
        return runs

    def lay_out(self, run: Run, prompt: Prompt) -> None:
        """Makes the run's folder afresh."""
        folder = self._workspace.folder(run)
        if folder.path.exists():
            shutil.rmtree(folder.path)
        for each in (folder.project, folder.home, folder.bin):
            each.mkdir(parents=True)
        if run.has_skill:
            shutil.copytree(SKILL, folder.skill)
            (folder.skill / "SKILL.md").write_bytes(self._skills[run.arm])
            (folder.state / "drafts").mkdir(parents=True)
        if run.has_binary:
            self._install_binary(folder)
        env, started = folder.path / "env.sh", shlex.quote(str(folder.started))
        exports = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in environment(folder).items())
        script = f"{exports}[ -e {started} ] || : > {started}\ncd {shlex.quote(str(folder.project))}\n"
        env.write_text(script, encoding="utf-8")
        opening = WITH_SKILL.format(skill=folder.skill) if run.has_skill else ""
        places = {name: getattr(folder, name) for name in ("project", "home", "bin", "reply")}
        task = TASK.format(
            request=opening + request(prompt, run), folder=folder.path, env=shlex.quote(str(env)), **places
        )
        folder.task.write_text(task, encoding="utf-8")

    def _install_binary(self, folder: Folder) -> None:
        settings = {
            "HOME": str(folder.home),
            "VCHECK_HOME": str(folder.state),
            "VCHECK_JUDGE": self._workspace.judge or "",
            "CLAUDE_CODE_SESSION_ATTENDED": "0",
        }
        write_json(folder.path / "libexec/settings.json", settings)
        (folder.path / "libexec/vcheck").hardlink_to(self._binary)
        Path(shutil.copy(Path(__file__).with_name("wrapper.py"), folder.bin / "vcheck")).chmod(0o755)
