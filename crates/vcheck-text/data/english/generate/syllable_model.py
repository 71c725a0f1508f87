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
from pronunciations import Dictionary, syllables

KEPT_FEATURES = 16_000
WEIGHT_BITS = 12
SCALE = 16
EPOCHS = 4
RATE = 0.08
DROPOUT = 0.4
LEARNED = re.compile("....(ic|ous|ate|ine|ia|sis|oid|al|um|us|ite|ism|ist|ity|ide|ae|ent|ant|ary|ory|gy|phy|ize|ive)$")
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
    yield f"{group}{int('v' in shape[:start])}{int('v' in shape[end:])}"
    for cut in range(start + 1, min(end + 2, len(marked) - 1)):
        head, rest = marked[1:cut], marked[cut:-1]
        sizes = [min(len(part), 5) if part in common else 0 for part in (head, rest)]
        yield f"{group}/{cut - start}/{sizes[0]}/{sizes[1]}"
        yield f"{marked[start - 1 : cut]}/{min(sizes[0], 1)}/{min(sizes[1], 1)}"


def importance(word: str, common: Container[str]) -> float:
    """How much a word is like those that the dictionary lacks, which are learned words rather than names."""
    if LEARNED.search(word):
        return 1.5 if word in common else 0.5
    return 0.8 if word in common else 0.05


def examples(words: Dictionary, common: Container[str]) -> Iterator[Example]:
    for word, variants in words.items():
        marked = f"^{word}$"
        spans = [found.span() for found in GROUP.finditer(marked)]
        total = max(map(syllables, variants))
        if word.isalpha() and len(word) > 3 and total <= 2 * len(spans):
            groups = [[sys.intern(feature) for feature in features(marked, *span, common)] for span in spans]
            yield groups, total, importance(word, common)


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


def train(data: list[Example]) -> Weights:
    """Hiding features at random makes the general ones carry weight, which is what an unseen word has."""
    weights: Weights = {0: defaultdict(float), 2: defaultdict(float)}
    chance = random.Random(0)
    for epoch in range(EPOCHS):
        chance.shuffle(data)
        for groups, total, weight in data:
            shown = [[feature for feature in group if chance.random() > DROPOUT] for group in groups]
            learn(weights, shown, total, weight * RATE / (1 + epoch / 2))
    return weights


def learn(weights: Weights, groups: list[list[str]], wanted: int, rate: float) -> None:
    chances = []
    for group in groups:
        none, two = (math.exp(sum(map(row.__getitem__, group)) / (1 - DROPOUT)) for row in weights.values())
        chances.append([odds / (none + 1 + two) for odds in (none, 1, two)])
    right = totals(chances)[wanted]
    if right > 0.995:
        return
    for at, group in enumerate(groups):
        others = totals(chances[:at] + chances[at + 1 :])
        for count, row in weights.items():
            rest = others[wanted - count] if 0 <= wanted - count < len(others) else 0.0
            step = rate * chances[at][count] * (rest / right - 1)
            if abs(step) > 1e-4:
                for feature in group:
                    row[feature] += step
