"""What a file in rows/ builds its rows from."""

import random
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
MB = 1 << 20

Argv = Sequence[str | Path]


@dataclass(frozen=True)
class Call:
    """A whole process. Any exit code outside `exits` stops the benchmark, since a quick error is no result."""

    argv: Argv
    stdin: Path | None = None
    cwd: Path | None = None
    exits: tuple[int, ...] = (0, 1)


@dataclass(frozen=True)
class Race:
    """Our time beside a peer's. A side that is a function times itself and returns seconds."""

    name: str
    ours: Call | Callable[[], float]
    peer_name: str
    peer: Call | Callable[[], float]
    target: float | None = None
    """How many times as fast as the peer we must be: 0.5 allows twice its time."""


@dataclass(frozen=True)
class Figure:
    """A measurement that has no peer."""

    name: str
    measure: Callable[[], str]


Row = Race | Figure

ENGLISH = (
    "the of and to a in that it was for on with as they be at this from had not by but we can out other were all "
    "there when up your how said each which their time will way about many then them would like these her long make "
    "thing see two more day could come number sound most people over know water than first down side been now find "
    "morning harbour letter garden engine river window market station careful quietly remember important "
    "community development particular well-known don't it's 12 3.5 2031"
)
RUSSIAN = "и в не на что он как это она так его было все утро река письмо окно рынок станция помнить важный тихо"

# A child inherits its parent's peak memory, so a small process stands between.
COST = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss)
"""


class Kit:
    """The binary under test, and inputs that are made once from a fixed seed."""

    def __init__(self, vcheck: Path, data: Path) -> None:
        self.vcheck = vcheck
        self.data = data
        data.mkdir(parents=True, exist_ok=True)

    def ours(self, *arguments: str | Path, stdin: Path | None = None, cwd: Path | None = None) -> Call:
        return Call([self.vcheck, *arguments], stdin, cwd)

    def cost(self, *arguments: str | Path) -> tuple[float, float]:
        """The seconds and the peak megabytes of one call."""
        ran = subprocess.run([sys.executable, "-Sc", COST, self.vcheck, *arguments], check=True, capture_output=True)
        code, seconds, peak = ran.stdout.split()[-3:]
        if int(code) > 1:
            raise SystemExit(f"{arguments}: {ran.stderr.decode()}")
        return float(seconds), int(peak) / (MB if sys.platform == "darwin" else 1024)

    def throughput(self, path: Path, *arguments: str) -> str:
        seconds, peak = self.cost(*arguments, path)
        return f"{path.stat().st_size / MB / seconds:.0f} MB/s, peak {peak:.0f} MB"

    def file(self, name: str, make: Callable[[], str]) -> Path:
        path = self.data / name
        if not path.exists():
            partial = path.with_name(f"{path.name}.partial")
            partial.parent.mkdir(parents=True, exist_ok=True)
            partial.write_text(make(), encoding="utf-8")
            partial.rename(path)
        return path

    def small(self) -> Path:
        return self.file("small.txt", lambda: paragraphs(ENGLISH, 1)[0] + "\n")

    def prose(self, mb: int = 50) -> Path:
        return self.file(f"prose-{mb}.txt", lambda: fill("\n\n".join(paragraphs(ENGLISH, 3000)) + "\n\n", mb))

    def non_latin(self, mb: int = 50) -> Path:
        return self.file(f"russian-{mb}.txt", lambda: fill("\n\n".join(paragraphs(RUSSIAN, 2000)) + "\n\n", mb))

    def one_line(self, mb: int = 50) -> Path:
        return self.file(f"one-line-{mb}.txt", lambda: fill(" ".join(paragraphs(ENGLISH, 3000)) + " ", mb))

    def markdown(self, mb: int = 50) -> Path:
        return self.file(f"markdown-{mb}.md", lambda: fill("".join(map(section, paragraphs(ENGLISH, 1500))), mb))

    def tree(self) -> Path:
        """A git repository of 50,000 small source files under src/."""
        root = self.data / "tree"
        if not (root / ".git").exists():
            for n in range(50_000):
                path = root / "src" / f"p{n // 2000}" / f"m{n // 100 % 20}" / f"f{n}.js"
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text("".join(f"export const value{n}_{i} = compute({i});\n" for i in range(30)))
            subprocess.run(["git", "init", "-q"], cwd=root, check=True)
        return root

    def pip(self, name: str, *arguments: str) -> Path:
        """The bin folder of a virtual environment in which `pip install` was given these arguments."""
        venv = self.data / "peers" / name
        done = venv / "".join(c for c in "".join(arguments) if c.isalnum())[:200]
        if not done.exists():
            subprocess.run([sys.executable, "-m", "venv", venv], check=True)
            subprocess.run([venv / "bin/pip", "install", "--quiet", *arguments], check=True)
            done.touch()
        return venv / "bin"


def paragraphs(vocabulary: str, count: int) -> list[str]:
    rng = random.Random(1)
    words = vocabulary.split()

    def sentence() -> str:
        chosen = [rng.choice(words) + rng.choice([""] * 30 + [",", ",", ";", " —"]) for _ in range(rng.randint(5, 20))]
        return " ".join([*chosen, rng.choice(words)]).capitalize() + rng.choice("......?!")

    return [" ".join(sentence() for _ in range(rng.randint(2, 6))) for _ in range(count)]


def section(paragraph: str) -> str:
    words = paragraph.split()
    bullets = "".join(f"- **{word}** is in [the list](https://example.com/{n})\n" for n, word in enumerate(words[:3]))
    return f"## {' '.join(words[:3])}\n\n{paragraph}\n\n{bullets}\n```sh\nmake {len(words)}\n```\n\n"


def fill(block: str, mb: int) -> str:
    return block * max(1, round(mb * MB / len(block.encode())))
