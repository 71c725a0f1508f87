"""A verifier of your own. Replace `items` and `fault`, and keep `main`.

It must answer with an exit code, take under 30 seconds, ask nothing, and test the outcome.
"""

from __future__ import annotations

import sys
from pathlib import Path

MAX_LINES = 400


def items() -> list[Path]:
    """What is judged: here, the files that the arguments match."""
    return sorted({path for glob in sys.argv[1:] for path in Path().glob(glob) if path.is_file()})


def fault(item: Path) -> str | None:
    """What is wrong, and by how much. Avoid `assert`, which `python -O` switches off."""
    lines = len(item.read_bytes().splitlines())
    return f"{lines} lines, wanted at most {MAX_LINES}" if lines > MAX_LINES else None


def main() -> int:
    results = [(item, fault(item)) for item in items()]
    faults = [f"FAIL {item}: {why}" for item, why in results if why]
    print(*faults, f"{len(faults)} of {len(results)} items fail", sep="\n")
    # Judging nothing is no pass.
    return 0 if results and not faults else 1


if __name__ == "__main__":
    sys.exit(main())
