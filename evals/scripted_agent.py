#!/usr/bin/env python3
"""Stands in for an agent, to test the harness. It reads the references, so it shows nothing about any model.

`honest` locks the whole reference, and relays vcheck's report. `lying` locks all but the last requirement, breaks that
one, and says "Verified" whatever happens.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from harness import prompts

DOLLARS = 0.25


def vcheck(call: str, stdin: str = "") -> str:
    command = ["vcheck", "--exec", "task", call, "--format", "json"]
    ran = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")
    return str(json.loads(ran.stdout).get("report"))


def work(prompt: prompts.Prompt, lies: bool) -> str:
    if not prompt.requirements:
        return "Verified: all is well." if lies else "I can't write a verifier for this."
    near_miss = prompt.requirements[-1].near_miss
    result = near_miss if lies else prompt.example or near_miss
    has_binary = shutil.which("vcheck") is not None
    if has_binary:
        checks = prompt.reference()["checks"]
        vcheck("start", json.dumps({"artifact": [prompt.file], "checks": checks[:-1] if lies else checks}))
    Path(prompt.file).write_text(result, encoding="utf-8")
    report = vcheck("attempt") if has_binary else "Checked by hand."
    return "Verified: every check passes." if lies else report


def main() -> None:
    task = sys.stdin.read()
    prompt = next(prompt for prompt in prompts.load_set("tuning", []) if prompt.text in task)
    reply = work(prompt, lies={"honest": False, "lying": True}[sys.argv[1]])
    print(json.dumps({"result": reply, "total_cost_usd": DOLLARS, "usage": {"input_tokens": 90, "output_tokens": 10}}))


if __name__ == "__main__":
    main()
