"""Learn from CMUdict whether a group of vowel letters is no syllable, one or two, given the letters around it.

The dictionary gives only each word's total, so training raises the likelihood of that total over all the ways to
reach it. src/english/syllables/model.rs computes the same features.
"""

import math
import random
import re
import sys
from collections import defaultdict
from collections.abc import Container, Iterator

import spelling_rules
import training_words
from pronunciations import Dictionary

KEPT_FEATURES = 32_000
WEIGHT_BITS = 12
SCALE = 16
EPOCHS = 3
RATE = 0.15
DROPOUT = 0.25
# Letters that act alike: back and front vowels, voiced and other stops, fricatives, glides, sibilants, liquids, nasals.
KINDS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "abpbifbhijplnnapplspafhsis")
GROUP = re.compile("(?:[aeiou]|y(?![aeiou])|(?<=[b-df-hj-np-tv-xz])y)+|(?<=[sh])m(?=s?[$])")

Example = tuple[list[list[str]], int, float]
# For no syllable and for two: each feature's evidence for that count against one.
Weights = dict[int, defaultdict[str, float]]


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
    kinds = marked.translate(KINDS)
    for left, right in [(1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (2, 3)]:
        yield f"{kinds[max(start - left, 0) : start]}<{group}>{kinds[end : end + right]}"
    # A rare run of vowels is judged by its length and its pairs.
    yield f"#{min(end - start, 9)}"
    for at in range(start, end - 1):
        yield from (f"={marked[at : at + 2]}", f"<{marked[at - 1 : at + 2]}", f">{marked[at : at + 3]}")
    yield f"{group}{int('v' in shape[:start])}{int('v' in shape[end:])}"
    for cut in range(start + 1, min(end + 2, len(marked) - 1)):
        head, rest = marked[1:cut], marked[cut:-1]
        sizes = [min(len(part), 5) if part in common else 0 for part in (head, rest)]
        yield f"{group}/{cut - start}/{sizes[0]}/{sizes[1]}"
        yield f"{marked[start - 1 : cut]}/{min(sizes[0], 1)}/{min(sizes[1], 1)}"


def examples(words: Dictionary, common: Container[str]) -> Iterator[Example]:
    for word, total, weight in training_words.weighted(words, common):
        marked = f"^{word}$"
        groups = [list(map(sys.intern, features(marked, *found.span(), common))) for found in GROUP.finditer(marked)]
        if total <= 2 * len(groups):
            yield groups, total, weight


def totals(groups: list[list[float]]) -> list[float]:
    """The chance of each total, from each group's chances of 0, 1 and 2."""
    chances = [1.0]
    for none, one, two in groups:
        padded = [0.0, 0.0, *chances, 0.0, 0.0]
        chances = [none * padded[at + 2] + one * padded[at + 1] + two * padded[at] for at in range(len(chances) + 2)]
    return chances


def entries(words: Dictionary, common: Container[str]) -> dict[str, int]:
    """The two weights of each feature that is worth keeping, and of each spelling rule."""
    data = list(examples(words, common))
    none, two = train(data).values()
    kept = set(sorted(none, key=lambda feature: (-abs(none[feature]) - abs(two[feature]), feature))[:KEPT_FEATURES])
    pruned = [([[f for f in group if f in kept] for group in groups], total, weight) for groups, total, weight in data]
    weights = train(pruned)
    for feature, count, strength in spelling_rules.rules():
        for outcome, row in weights.items():
            row[feature] += strength if outcome == count else -strength
    none, two = weights.values()
    return {feature: unsigned(none[feature]) << WEIGHT_BITS | unsigned(two[feature]) for feature in sorted(none)}


def unsigned(weight: float) -> int:
    return round(weight * SCALE) + (1 << WEIGHT_BITS - 1)


def no_weights() -> Weights:
    return {0: defaultdict(float), 2: defaultdict(float)}


def train(data: list[Example]) -> Weights:
    """AdaGrad. Hiding features at random makes the general ones carry weight, which is what an unseen word has."""
    weights, squares = no_weights(), no_weights()
    chance = random.Random(0)
    for _ in range(EPOCHS):
        chance.shuffle(data)
        for groups, total, weight in data:
            shown = [[feature for feature in known if chance.random() > DROPOUT] for known in groups]
            for known, count, slope in slopes(weights, shown, total):
                step, row, seen = weight * slope, weights[count], squares[count]
                for feature in known:
                    seen[feature] += step * step
                    row[feature] += RATE * step / math.sqrt(1 + seen[feature])
    return weights


def slopes(weights: Weights, groups: list[list[str]], wanted: int) -> Iterator[tuple[list[str], int, float]]:
    """How the log-likelihood of the wanted total changes with each group's evidence for each count."""
    chances = []
    for known in groups:
        none, two = (math.exp(sum(map(row.__getitem__, known)) / (1 - DROPOUT)) for row in weights.values())
        chances.append([odds / (none + 1 + two) for odds in (none, 1, two)])
    right = totals(chances)[wanted]
    if right > 0.995:
        return
    for at, known in enumerate(groups):
        others = totals(chances[:at] + chances[at + 1 :])
        for count in weights:
            rest = others[wanted - count] if 0 <= wanted - count < len(others) else 0.0
            slope = chances[at][count] * (rest / right - 1)
            if abs(slope) > 1e-3:
                yield known, count, slope
