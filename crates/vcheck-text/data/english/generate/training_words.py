"""The words that the syllable model learns from, weighted to be like those that a dictionary lacks."""

import random
import re
from collections.abc import Container, Iterator

from pronunciations import Dictionary, syllables

LEARNED = re.compile("....(ic|ous|ate|ine|ia|sis|oid|al|um|us|ite|ism|ist|ity|ide|ae|ent|ant|ary|ory|gy|phy|ize|ive)$")
# CMUdict counts these one way in one word and another way in the next: `toddler`, `hired`, `soured`, `musically`.
UNSTEADY = re.compile("[^aeiouylrw]l(ing|er|ish|est)|[iy]r(e|ing)|our(s|ed|ing)?$|ically$|^mc")
PREFIXES = "re de pre co bi tri anti semi poly micro hypo peri para iso photo neuro extra"
COINED_WORDS = 2000


def weighted(words: Dictionary, common: Container[str]) -> Iterator[tuple[str, int, float]]:
    """Each word, its syllables and its weight. Most names are left out, since they follow other languages' rules."""
    stems = []
    for word, variants in words.items():
        is_learned, is_common = bool(LEARNED.search(word)), word in common
        if word.isalpha() and len(word) > 3 and (is_learned or is_common) and not UNSTEADY.search(word):
            total = max(map(syllables, variants))
            yield word, total, 1.5 if is_learned and is_common else 0.8
            if is_common and word[0] in "aeiou" and len(variants) == 1:
                stems.append((word, total))
    # Coined words show that vowels which meet after a prefix stay apart.
    chance = random.Random(0)
    for stem, total in chance.sample(stems, COINED_WORDS):
        prefix = chance.choice(PREFIXES.split())
        yield prefix + stem, len(re.findall("[aeiouy]+", prefix)) + total, 0.4
