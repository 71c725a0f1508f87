"""`vcheck watch`: how soon a limit takes effect, and what watching costs."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kit import MB, Figure, Kit, Row

TURNS = 3
LIMIT_EXIT = 124
STUBBORN = "trap '' INT TERM; "

# Reports a dollar as Claude Code's telemetry would.
SPEND_A_DOLLAR = """
import json, os, urllib.request
cost = {"key": "cost_usd", "value": {"doubleValue": 1}}
record = {"body": {"stringValue": "claude_code.api_request"}, "attributes": [cost]}
batch = json.dumps({"resourceLogs": [{"scopeLogs": [{"logRecords": [record]}]}]}).encode()
open("crossed", "w").close()
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
direct.open(os.environ["OTEL_EXPORTER_OTLP_LOGS_ENDPOINT"], batch)
"""


@dataclass(frozen=True)
class Watched:
    """The cost of a whole run, the command's own included."""

    began: float
    ended: float
    cpu_seconds: float
    peak_mb: float


def vcheck(kit: Kit, folder: Path, arguments: list[str], exits: int) -> Watched:
    with tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "HOME": home, "PYTHON": sys.executable, "SPEND": SPEND_A_DOLLAR}
        began = time.time()
        process = subprocess.Popen(
            [kit.vcheck, *arguments], cwd=folder, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        peak_kb = 0
        while not (waited := os.wait4(process.pid, os.WNOHANG))[0]:
            peak_kb = max(peak_kb, resident_peak_kb(process.pid))
            time.sleep(0.005)
        ended = time.time()
    _, status, usage = waited
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != exits:
        raise RuntimeError(f"vcheck {' '.join(arguments)} exited {process.returncode}")
    return Watched(began, ended, usage.ru_utime + usage.ru_stime, peak_kb * 1024 / MB)


def resident_peak_kb(pid: int) -> int:
    """Linux only. The figure from wait4 would include this script's own memory at the fork."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM:")), 0)


def latency(kit: Kit, options: list[str], script: str, limit_seconds: float) -> str:
    """From the moment that the limit is passed until vcheck, and so every process, is gone."""

    def once(prelude: str) -> float:
        with tempfile.TemporaryDirectory() as name:
            run = vcheck(kit, Path(name), ["watch", *options, "--", "sh", "-c", prelude + script], LIMIT_EXIT)
            crossed = Path(name, "crossed")
            return run.ended - (crossed.stat().st_mtime if crossed.exists() else run.began) - limit_seconds

    willing, stubborn = (max(once(prelude) for _ in range(TURNS)) for prelude in ("", STUBBORN))
    return f"{willing:.2f} s; {stubborn:.2f} s if it ignores INT and TERM (worst of {TURNS}; target 2 s)"


def watching_cost(kit: Kit) -> str:
    """A one-minute stall limit makes it walk the tree twenty times as often as the default does."""
    script = "sleep 30; touch src/p0/m0/f0.js; sleep 35"
    run = vcheck(kit, kit.tree(), ["watch", "--max-stall", "1m", "--", "sh", "-c", script], 0)
    share = 100 * run.cpu_seconds / (run.ended - run.began)
    return f"{share:.2f}% of a core, {run.peak_mb:.0f} MB (targets 1%, 30 MB)"


def flood(kit: Kit, arguments: list[str]) -> str:
    def peak(megabytes: int) -> float:
        with tempfile.TemporaryDirectory() as name:
            Path(name, "spec.yaml").write_text("{goal: say hi, artifact: a, checks: [{check: words, min: 1}]}")
            Path(name, "a").touch()
            script = f"yes | head -c {megabytes * MB}; echo hi > a"
            return vcheck(kit, Path(name), [*arguments, "--", "sh", "-c", script], 0).peak_mb

    return f"{peak(40):.0f} MB at 40 MB of output, {peak(4096):.0f} MB at 4 GB"


def rows(kit: Kit) -> Iterator[Row]:
    spend = '"$PYTHON" -c "$SPEND"; sleep 60'
    by_command = ["--max-spend", "1", "--spend-command", "test -e crossed && echo 1 || echo 0"]
    late_change = "sleep 0.3; touch crossed; sleep 60"
    yield Figure("watch: time limit", lambda: latency(kit, ["--max-time", "1s"], "sleep 60", 1))
    yield Figure("watch: stall limit", lambda: latency(kit, ["--max-stall", "1s"], late_change, 1))
    yield Figure("watch: spend limit, telemetry", lambda: latency(kit, ["--max-spend", "1"], spend, 0))
    yield Figure("watch: spend limit, command", lambda: latency(kit, by_command, "touch crossed; sleep 60", 0))
    yield Figure("watch: 50,000 files", lambda: watching_cost(kit))
    yield Figure("watch: memory under output", lambda: flood(kit, ["watch"]))
    yield Figure("loop: memory under output", lambda: flood(kit, ["loop", "spec.yaml"]))
