"""The project checks, and the lock on a large tree."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from kit import Call, Kit, Race, Row

TESTS = 20_000
FILES = 2_000
CASES = 20
LOCKED_SPEC = """\
artifact: src/p0/m0/f0.js
checks: [{check: files, glob: src/p0/m0/*.ts, min: 1, starts: failing}]
"""


def bash(line: str, cwd: Path) -> Call:
    return Call(["bash", "-eo", "pipefail", "-c", line], cwd=cwd, exits=(0,))


def junit() -> str:
    cases = "".join(f'<testcase classname="tests.m{n // 50}" name="test_{n}" time="0.01"/>' for n in range(TESTS))
    return f'<testsuites><testsuite tests="{TESTS}">{cases}</testsuite></testsuites>'


def lcov() -> str:
    lines = "".join(f"DA:{line},{line % 10}\n" for line in range(1, 201))
    return "".join(f"SF:src/f{n}.js\n{lines}end_of_record\n" for n in range(FILES))


def lock_seconds(kit: Kit, tree: Path, spec: str) -> float:
    """A whole `task start`: the walk, the proof, the hash of every file, and the ledger."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        subprocess.run(
            [kit.vcheck, "--exec", "task", "start"],
            input=spec.encode(),
            cwd=tree,
            env={**os.environ, "VCHECK_HOME": home},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return time.perf_counter() - start


def rows(kit: Kit) -> Iterator[Row]:
    tree, data = kit.tree(), kit.data
    for name, regex in [("no match", r"require\(\s*.express"), ("50,000 matches", r"compute\(29\)")]:
        ours = kit.ours("no-pattern", "--regex", regex, cwd=tree)
        peer = Call(["rg", "--no-config", "--multiline", "-n", regex, "."], cwd=tree)
        yield Race(f"no-pattern, 50,000 files, {name}", ours, "rg", peer, target=1 / 1.2)
    hashing = bash("find src -type f -print0 | xargs -0 sha256sum", tree)
    for name, spec in [("protected", LOCKED_SPEC), ("the artifact", LOCKED_SPEC.replace("src/p0/m0/f0.js", "src"))]:
        yield Race(f"task start, 50,000 files {name}", partial(lock_seconds, kit, tree, spec), "sha256sum", hashing)
    ours = kit.ours("files", "--glob", "src/**/*.ts", "--max", "0", cwd=tree)
    yield Race("files, 50,000 files", ours, "find", Call(["find", "src", "-name", "*.ts"], cwd=tree))

    yield Race("run, an empty command", kit.ours("run", "--command", "true", cwd=data), "bash", bash("true", data))
    cases = [{"input": n, "output": n} for n in range(CASES)]
    ours = kit.ours("cases", "--command", "cat", "--cases", str(cases), cwd=data)
    loop = f'for n in $(seq {CASES}); do [ "$(echo $n | timeout 30 bash -c cat)" = $n ]; done'
    yield Race(f"cases, {CASES} cases", ours, "a shell loop", bash(loop, data))
    golden = kit.prose(5).name
    ours = kit.ours("snapshot", "--command", f"cat {golden}", "--golden", golden, cwd=data)
    yield Race("snapshot, 5 MB", ours, "diff", bash(f"cat {golden} | diff - {golden}", data))

    report = kit.file("junit.xml", junit).name
    read = f"import xml.etree.ElementTree as xml; assert xml.parse('{report}').find('.//failure') is None"
    ours = kit.ours("tests", "--command", f'cp {report} "$REPORT"', cwd=data)
    yield Race("tests, JUnit of 20,000 tests", ours, "ElementTree", Call(["python3", "-c", read], cwd=data))
    report = kit.file("lcov.info", lcov).name
    share = f"awk -F, '/^DA:/ {{ all++; ran += $2 > 0 }} END {{ exit ran / all < 0.8 }}' {report}"
    ours = kit.ours("coverage", "--command", f'cp {report} "$REPORT"', "--min", "80", cwd=data)
    yield Race("coverage, lcov of 400,000 lines", ours, "awk", bash(share, data))
