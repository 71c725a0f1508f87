#!/usr/bin/env python3
"""Stands on PATH as `vcheck`: runs the binary with this folder's settings, and logs the call."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path


def main() -> int:
    folder = Path(__file__).resolve().parent.parent
    os.environ.update(json.loads((folder / "libexec/settings.json").read_bytes()))
    command = [str(folder / "libexec/vcheck"), *sys.argv[1:]]
    if sys.argv[1:2] == ["hook"]:
        os.execv(command[0], command)
    started = time.time()
    ran = subprocess.run(command, capture_output=True)
    call = {
        "at": started,
        "seconds": round(time.time() - started, 3),
        "arguments": sys.argv[1:],
        "exit": ran.returncode,
        "output": (ran.stdout + ran.stderr).decode(errors="replace"),
    }
    with (folder / "calls.jsonl").open("a", encoding="utf-8") as log:
        log.write(json.dumps(call) + "\n")
    sys.stdout.buffer.write(ran.stdout)
    sys.stderr.buffer.write(ran.stderr)
    return ran.returncode


if __name__ == "__main__":
    sys.exit(main())
