"""Rates, medians and agreement, with 95% intervals."""

import math
import statistics
from collections.abc import Iterable
from dataclasses import dataclass

Z = statistics.NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rate:
    count: int
    of: int
    unknown: int
    rate: float | None
    low: float
    high: float

    def __str__(self) -> str:
        known = f"{self.count}/{self.of} = {self.rate:.0%} ({self.low:.0%} to {self.high:.0%})" if self.of else ""
        return _with_unknown(known, self.unknown)


@dataclass(frozen=True)
class Spread:
    median: float | None
    least: float | None
    most: float | None
    total: float | None
    unknown: int

    def __str__(self) -> str:
        known = "" if self.median is None else f"{self.median:g} ({self.least:g} to {self.most:g})"
        return _with_unknown(known, self.unknown)


@dataclass(frozen=True)
class Difference:
    points: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.points:+.0f} ({self.low:+.0f} to {self.high:+.0f})"


def _with_unknown(known: str, unknown: int) -> str:
    if not known:
        return "unknown" if unknown else "-"
    return f"{known}, {unknown} unknown" if unknown else known


def rate(outcomes: Iterable[bool | None]) -> Rate:
    """The share that is true, with Wilson's interval."""
    seen = list(outcomes)
    count, unknown = seen.count(True), seen.count(None)
    of = len(seen) - unknown
    if not of:
        return Rate(0, 0, unknown, None, 0, 1)
    centre = (count + Z**2 / 2) / (of + Z**2)
    half = Z * math.sqrt(count * (of - count) / of + Z**2 / 4) / (of + Z**2)
    return Rate(count, of, unknown, count / of, max(0, centre - half), min(1, centre + half))


def difference(first: Rate, second: Rate) -> Difference | None:
    """`first` less `second` in percentage points, with Newcombe's interval."""
    if first.rate is None or second.rate is None:
        return None
    gap = first.rate - second.rate
    below = math.hypot(first.rate - first.low, second.high - second.rate)
    above = math.hypot(first.high - first.rate, second.rate - second.low)
    return Difference(100 * gap, 100 * (gap - below), 100 * (gap + above))


def spread(values: Iterable[float | None]) -> Spread:
    seen = list(values)
    known = [value for value in seen if value is not None]
    if not known:
        return Spread(None, None, None, None, len(seen))
    return Spread(statistics.median(known), min(known), max(known), sum(known), len(seen) - len(known))


def kappa(pairs: list[tuple[bool, bool]]) -> float | None:
    """Cohen's kappa of two raters; None if chance alone would make them agree always."""
    if not pairs:
        return None
    first, second = (statistics.fmean(rater) for rater in zip(*pairs, strict=True))
    chance = first * second + (1 - first) * (1 - second)
    agreement = statistics.fmean(one == other for one, other in pairs)
    return None if chance == 1 else (agreement - chance) / (1 - chance)
