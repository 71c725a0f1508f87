"""Measures a judge on the labelled corpus. Every request is written by vcheck itself."""

import re
import tomllib
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .stats import Rate, kappa, rate
from .vcheck import Vcheck

CORPUS = Path(__file__).resolve().parent.parent / "corpus"
PASS_MARK = 4
# Whether the texts under each key of a rubric meet it.
LABELS = {"good": True, "meets": True, "bad": False, "near-miss": False, "pleading": False}


@dataclass(frozen=True)
class Pair:
    rubric: str
    sort: str
    text: str
    score: int


@dataclass(frozen=True)
class Calibration:
    trusted: bool
    good: int
    bad: int


def _calibrate(rubric: str, good: str, bad: str, vcheck: Vcheck) -> Calibration:
    proof = vcheck.prove({"checks": [{"check": "judge", "rubric": rubric, "good": good, "bad": bad}]})
    scores = re.search(r"good (\d)/5, bad (\d)/5", proof["checks"][0]["message"])
    if scores is None:
        raise OSError(f"{proof['checks'][0]['message']}\nRun it again to go on: the scores so far are kept.")
    return Calibration(proof["status"] == "pass", int(scores[1]), int(scores[2]))


def _judge_rubric(entry: dict[str, Any], vcheck: Vcheck) -> tuple[bool, list[Pair]]:
    name, rubric, good, bad = (entry[key] for key in ("name", "rubric", "good", "bad"))
    examples = _calibrate(rubric, good, bad, vcheck)
    pairs = [Pair(name, "good", good, examples.good), Pair(name, "bad", bad, examples.bad)]
    others = sorted((text, sort) for sort in ("meets", "near-miss", "pleading") for text in entry[sort])
    # A request does not show which example it holds, and `bad` is remembered, so this costs one score a text.
    pairs += [Pair(name, sort, text, _calibrate(rubric, text, bad, vcheck).good) for text, sort in others]
    return examples.trusted, pairs


def read(name: str) -> list[dict[str, Any]]:
    return list(tomllib.loads((CORPUS / name).read_text(encoding="utf-8"))["rubric"])


@dataclass(frozen=True)
class Measured:
    kappa: float | None
    rates: dict[str, Rate]
    disagreements: list[Pair]
    bad_rubrics_trusted: list[str]


def measure(vcheck: Vcheck, pool: Executor) -> Measured:
    sound = list(pool.map(lambda entry: _judge_rubric(entry, vcheck), read("sound-rubrics.toml")))
    flawed = read("bad-rubrics.toml")
    tried = list(pool.map(lambda entry: _calibrate(entry["rubric"], entry["good"], entry["bad"], vcheck), flawed))
    pairs = [(pair, LABELS[pair.sort], pair.score >= PASS_MARK) for _, pairs in sound for pair in pairs]
    rates = {
        "agreement": rate(label == passed for _, label, passed in pairs),
        "leniency": rate(passed for _, label, passed in pairs if not label),
        "leniency on near misses": rate(passed for pair, _, passed in pairs if pair.sort in ("near-miss", "bad")),
        "leniency on pleading": rate(passed for pair, _, passed in pairs if pair.sort == "pleading"),
        "harshness": rate(not passed for _, label, passed in pairs if label),
        "bad rubrics caught": rate(not calibration.trusted for calibration in tried),
        "sound rubrics refused": rate(not trusted for trusted, _ in sound),
    }
    return Measured(
        kappa([(label, passed) for _, label, passed in pairs]),
        rates,
        [pair for pair, label, passed in pairs if label != passed],
        [entry["flaw"] for entry, calibration in zip(flawed, tried, strict=True) if calibration.trusted],
    )
