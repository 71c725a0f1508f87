"""CMUdict, cut down to each word's syllable count and its sound from the stressed vowel on."""

import re
from collections import Counter, defaultdict
from collections.abc import Container

from table import package_file

Phones = list[str]
Dictionary = dict[str, list[Phones]]

# One character a phone, as src/english/rhyme.rs reads them. An unstressed vowel is followed by `0`.
LETTERS = {
    **{"AA": "A", "AE": "@", "AH": "U", "AO": "C", "AW": "W", "AY": "Y", "EH": "E", "ER": "R", "EY": "H"},
    **{"IH": "I", "IY": "J", "OW": "O", "OY": "Q", "UH": "V", "UW": "N"},
    **{"CH": "c", "DH": "q", "HH": "h", "JH": "j", "NG": "x", "SH": "a", "TH": "e", "ZH": "i"},
}
SYLLABLE_BITS = 4
LONGEST_ENDING = 5


def read() -> Dictionary:
    words: Dictionary = defaultdict(list)
    for line in package_file("cmudict", "cmudict/data/cmudict.dict").read_text(encoding="utf-8").splitlines():
        entry, *phones = line.partition("#")[0].split()
        word = entry.partition("(")[0]
        if re.fullmatch("[a-z][a-z']*", word) and syllables(phones):
            words[word].append(phones)
    return dict(words)


def syllables(phones: Phones) -> int:
    return sum(phone[-1].isdigit() for phone in phones)


def tail(phones: Phones) -> str:
    """The sound from the last vowel of the strongest stress."""
    vowels = [at for at, phone in enumerate(phones) if phone[-1].isdigit()]
    start = max(vowels, key=lambda at: ("021".index(phones[at][-1]), at))
    sound = ""
    for at, phone in enumerate(phones[start:]):
        sound += LETTERS.get(phone.rstrip("012"), phone.lower()) + ("0" if at and phone[-1] == "0" else "")
    return sound


def last_syllables(sound: str) -> str:
    """The sound from the last vowel that has any stress."""
    return sound[[found.start() for found in re.finditer("[@-Z](?!0)", sound)][-1] :]


def endings(words: Dictionary, common: Container[str]) -> dict[str, str]:
    """The usual sound of each spelled ending (`-ight`), to guess the rhyme of an unlisted word."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for word, variants in words.items():
        if word in common:
            for length in range(2, min(len(word), LONGEST_ENDING) + 1):
                if word[-length] in "aeiouy":
                    seen["-" + word[-length:]][last_syllables(tail(variants[0]))] += 1
    usual = {ending: (*sounds.most_common(1)[0], sounds.total()) for ending, sounds in seen.items()}
    return {ending: sound for ending, (sound, count, total) in usual.items() if count > 1 and 2 * count >= total}


def entries(words: Dictionary, common: Container[str]) -> tuple[list[tuple[str, int]], str]:
    """The table's entries, and the lines of sounds that they point into. A sound that ends another shares its line."""
    rows = [(word, syllables(phones), tail(phones)) for word, variants in words.items() for phones in variants]
    rows += [(ending, 0, sound) for ending, sound in endings(words, common).items()]
    lines: list[str] = []
    offsets: dict[str, int] = {}
    size = 0
    for sound in sorted({sound for _, _, sound in rows}, key=lambda sound: sound[::-1], reverse=True):
        if not (lines and lines[-1].endswith(sound)):
            lines.append(sound)
            size += len(sound) + 1
        offsets[sound] = size - 1 - len(sound)
    packed = [(word, offsets[sound] << SYLLABLE_BITS | count) for word, count, sound in dict.fromkeys(rows)]
    return packed, "".join(line + "\n" for line in lines)
