#!/usr/bin/env python3
"""Times each feature beside its peer, in turn, and prints the ratios as a Markdown table."""

import argparse
import importlib
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from kit import REPOSITORY, Call, Figure, Kit, Race

SECONDS_PER_RACE = 1.0
FEWEST_TURNS = 3
MOST_TURNS = 400


def once(side: Call | Callable[[], float]) -> float:
    if not isinstance(side, Call):
        return side()
    argv = [str(word) for word in side.argv]
    os.chdir(side.cwd or REPOSITORY)
    # Not /dev/null: some peers notice it and skip their work.
    with open(side.stdin or os.devnull, "rb") as stdin, tempfile.TemporaryFile() as output:
        streams = [(os.POSIX_SPAWN_DUP2, file.fileno(), fd) for fd, file in enumerate([stdin, output, output])]
        environment = dict(os.environb)
        start = time.perf_counter()
        _, status = os.waitpid(os.posix_spawnp(argv[0], argv, environment, file_actions=streams), 0)
        took = time.perf_counter() - start
        if os.waitstatus_to_exitcode(status) not in side.exits:
            output.seek(0)
            raise SystemExit(f"{argv} ended with status {status}: {output.read(2000).decode(errors='replace')}")
    return took


def race(row: Race) -> str:
    ours, peer = [once(row.ours)], [once(row.peer)]
    turns = max(FEWEST_TURNS, min(MOST_TURNS, int(SECONDS_PER_RACE / (ours[0] + peer[0]))))
    for _ in range(turns - 1):
        ours.append(once(row.ours))
        peer.append(once(row.peer))
    our_time, peer_time = statistics.median(ours), statistics.median(peer)
    speed = peer_time / our_time
    ratio = f"{speed:.1f} times as fast" if speed >= 1 else f"{1 / speed:.2f} times its time"
    verdict = "" if row.target is None else "met" if speed >= row.target else "**missed**"
    return (
        f"| {row.name} | {our_time * 1000:.2f} ms | {row.peer_name} | {peer_time * 1000:.2f} ms | {ratio} | {verdict} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a regex over 'AREA: row name'")
    parser.add_argument("--area", help="load only rows/AREA.py")
    parser.add_argument("--vcheck", type=Path, help="time this binary instead of building a release")
    parser.add_argument("--data", type=Path, default=REPOSITORY / "workspace/bench", help="where inputs are kept")
    args = parser.parse_args()
    if not args.vcheck:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=REPOSITORY, check=True)
    kit = Kit((args.vcheck or REPOSITORY / "target/release/vcheck").resolve(), args.data.resolve())
    print("| work | vcheck | peer | its time | ratio | target |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as state:
        os.environ.update(LC_ALL="C.UTF-8", VCHECK_HOME=state)
        for path in sorted((REPOSITORY / "bench/rows").glob(f"{args.area or '[a-z]*'}.py")):
            for row in importlib.import_module(f"rows.{path.stem}").rows(kit):
                if re.search(args.only, f"{path.stem}: {row.name}"):
                    print(f"| {row.name} | {row.measure()} | | | | |" if isinstance(row, Figure) else race(row))
                    sys.stdout.flush()


if __name__ == "__main__":
    main()
