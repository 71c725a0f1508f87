"""Calls the binary on the harness's own behalf."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Vcheck:
    binary: Path
    state: Path
    """Its state folder, which also remembers the judge's scores."""
    judge: str | None = None

    def without_judge(self) -> "Vcheck":
        return replace(self, judge=None)

    def call(self, arguments: list[str], folder: Path, stdin: str = "") -> dict[str, Any]:
        settings = {"VCHECK_HOME": str(self.state), "VCHECK_JUDGE": self.judge or ""}
        command = [str(self.binary), *arguments, "--format", "json"]
        ran = subprocess.run(
            command, cwd=folder, env=os.environ | settings, input=stdin, capture_output=True, encoding="utf-8"
        )
        if not ran.stdout:
            raise OSError(f"vcheck {' '.join(arguments)} exited {ran.returncode}: {ran.stderr.strip()}")
        result: dict[str, Any] = json.loads(ran.stdout)
        return result

    def prove(self, spec: dict[str, Any]) -> dict[str, Any]:
        with tempfile.TemporaryDirectory() as empty:
            return self.call(["prove", "-"], Path(empty), json.dumps(spec, ensure_ascii=False))

    def check(self, spec: dict[str, Any], content: bytes) -> dict[str, str]:
        """The status of each check of `spec`, where its artifact holds `content`."""
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, spec["artifact"][0]).write_bytes(content)
            result = self.call(["check", "-"], Path(folder), json.dumps(spec, ensure_ascii=False))
        if not result.get("checks"):
            raise ValueError(f"vcheck refused a reference spec: {result}")
        return {check["id"]: check["status"] for check in result["checks"]}
