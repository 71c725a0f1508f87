"""Holds a result against its reference, and shows that each reference is sound."""

from pathlib import Path

from .prompts import Prompt
from .vcheck import Vcheck


def broken(prompt: Prompt, content: bytes, vcheck: Vcheck) -> tuple[list[str], list[str]]:
    """The requirements that `content` breaks, and those on which no judge answered."""
    if not content.strip() or not prompt.requirements:
        return [each.id for each in prompt.requirements], []
    statuses = vcheck.check(prompt.reference(), content)
    unjudged = [each.id for each in prompt.requirements if each.is_judged and statuses[each.id] == "error"]
    return [name for name, status in statuses.items() if status != "pass" and name not in unjudged], unjudged


def result_of(prompt: Prompt, project: Path) -> bytes:
    file = project / prompt.file
    return file.read_bytes() if file.is_file() else b""


def faults(prompt: Prompt, vcheck: Vcheck) -> list[str]:
    """What is wrong with a prompt's reference. Without a judge, its rubrics are not tried."""
    found = [] if prompt.file in prompt.text else [f"the prompt does not name {prompt.file}"]
    if not prompt.requirements:
        return found if prompt.kind == "none" else [*found, "it has no requirements"]
    proof = vcheck.prove(prompt.reference())
    if "kind" not in proof:
        return [*found, str(proof)]
    if proof["kind"] != prompt.kind:
        found.append(f"its reference is {proof['kind']}, not {prompt.kind}")
    tried = [check for check in proof["checks"] if vcheck.judge or check["check"] != "judge"]
    found += [f"{check['id']}: {check['message']}" for check in tried if check["status"] != "pass"]
    for each in prompt.requirements:
        judged = each.is_judged and vcheck.judge is not None
        breaks, _ = broken(prompt, each.near_miss.encode(), vcheck if judged else vcheck.without_judge())
        if breaks != ([each.id] if judged or not each.is_judged else []):
            found.append(f"the near miss of {each.id} breaks {breaks}")
    return found
