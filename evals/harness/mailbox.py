"""Sets up a folder through which a separate agent judges."""

import shlex
import shutil
from pathlib import Path

BRIEF = """# You are a judge

Run `{command} next`. It waits for a request and prints it. Score that request strictly, by its own rubric and as if
you had seen no other. Then run the `answer` command that it printed, with your score and one sentence; that prints the
next request. Be prompt, as a program is waiting. Go on until you are told that the mailbox is closed.

Read no file, run nothing else, and score every request yourself, never by a script.
"""


def open_at(folder: Path) -> str:
    """Gives the judge command. The folder gets its own copy, so that neither agent nor judge is led to the labels."""
    program = folder.resolve() / "judge"
    folder.mkdir(parents=True, exist_ok=True)
    draft = Path(shutil.copy(Path(__file__).with_name("postbox.py"), folder / "judge.part"))
    draft.chmod(0o755)
    draft.replace(program)
    (folder / "closed").unlink(missing_ok=True)
    command = shlex.quote(str(program))
    (folder / "JUDGE.md").write_text(BRIEF.format(command=command), encoding="utf-8")
    return f"{command} ask"
