"""Learn from CMUdict whether a group of vowel letters is no syllable, one or two, given the letters around it.

The dictionary gives only each word's total, so training raises the likelihood of that total over all the ways to
reach it. src/english/syllables/model.rs computes the same features.
"""

import math
import random
import re
import struct
from collections.abc import Container, Iterator
from functools import cache

from pronunciations import Dictionary, syllables
from table import fingerprint

SLOT_BITS = 16
SCALE = 32
EPOCHS = 5
RATE = 0.12
NAME_WEIGHT = 0.15
GROUP = re.compile("(?:[aeiou]|y(?![aeiou])|(?<=[b-df-hj-np-tv-xz])y)+|(?<=[sh])m(?=s?[$])")

Example = tuple[list[list[int]], int, float]


@cache
def slot(feature: str) -> int:
    return fingerprint(feature) >> 64 - SLOT_BITS


def features(marked: str, start: int, end: int, common: Container[str]) -> Iterator[str]:
    """What is known of the group at start..end of `^word$`."""
    group = marked[start:end]
    shape = re.sub("[aeiouy]", "v", re.sub("[^aeiouy^$]", "c", marked))
    for left in range(min(start, 4) + 1):
        for right in range(min(len(marked) - end, 5, 6 - left) + 1):
            yield f"{marked[start - left : start]}[{group}]{marked[end : end + right]}"
    for left, right in [(2, 2), (3, 1), (3, 3), (1, 4)]:
        before, after = slice(max(start - left, 0), start), slice(end, end + right)
        yield f"{shape[before]}({group}){shape[after]}"
        yield f"{shape[before]}({group}]{marked[after]}"
        yield f"{marked[before]}[{group}){shape[after]}"
    yield f"{group}{int('v' in shape[:start])}{int('v' in shape[end:])}"
    for cut in range(start + 1, min(end + 2, len(marked) - 1)):
        head, rest = marked[1:cut], marked[cut:-1]
        sizes = [min(len(part), 5) if part in common else 0 for part in (head, rest)]
        yield f"{group}/{cut - start}/{sizes[0]}/{sizes[1]}"
        yield f"{marked[start - 1 : cut]}/{min(sizes[0], 1)}/{min(sizes[1], 1)}"


def examples(words: Dictionary, common: Container[str]) -> Iterator[Example]:
    for word, variants in words.items():
        marked = f"^{word}$"
        spans = [found.span() for found in GROUP.finditer(marked)]
        total = syllables(variants[0])
        if word.isalpha() and len(word) > 3 and total <= 2 * len(spans):
            groups = [[slot(feature) for feature in features(marked, *span, common)] for span in spans]
            yield groups, total, 1.0 if word in common else NAME_WEIGHT


def totals(groups: list[list[float]]) -> list[float]:
    """The chance of each total, from each group's chances of 0, 1 and 2."""
    chances = [1.0]
    for none, one, two in groups:
        padded = [0.0, 0.0, *chances, 0.0, 0.0]
        chances = [none * padded[at + 2] + one * padded[at + 1] + two * padded[at] for at in range(len(chances) + 2)]
    return chances


def train(words: Dictionary, common: Container[str]) -> bytes:
    """Two signed bytes a slot: the evidence for no syllable and for two, each against one."""
    data = list(examples(words, common))
    weights = {count: [0.0] * (1 << SLOT_BITS) for count in (0, 2)}
    shuffler = random.Random(0)
    for epoch in range(EPOCHS):
        shuffler.shuffle(data)
        for groups, wanted, weight in data:
            learn(weights, groups, wanted, weight * RATE / (1 + epoch))
    pairs = zip(weights[0], weights[2], strict=True)
    values = [max(-127, min(127, round(value * SCALE))) for pair in pairs for value in pair]
    return struct.pack(f"{len(values)}b", *values)


def learn(weights: dict[int, list[float]], groups: list[list[int]], wanted: int, rate: float) -> None:
    chances = []
    for slots in groups:
        none, two = (math.exp(sum(map(weights[count].__getitem__, slots)) - 2) for count in (0, 2))
        chances.append([odds / (none + 1 + two) for odds in (none, 1, two)])
    right = totals(chances)[wanted]
    if right > 0.995:
        return
    for at, slots in enumerate(groups):
        others = totals(chances[:at] + chances[at + 1 :])
        for count, row in weights.items():
            rest = others[wanted - count] if 0 <= wanted - count < len(others) else 0.0
            step = rate * chances[at][count] * (rest / right - 1)
            if abs(step) > 1e-4:
                for index in slots:
                    row[index] += step
