"""Parts of speech: which a word can be (LemmInflect), and which it usually is (Brill's lexicon, in TextBlob)."""

import gzip
import re
from collections import defaultdict

from table import package_file

# In the order of `Class` in src/english/lexicon.rs.
CLASSES = ["NN", "NNS", "VB", "VBZ", "VBD", "VBN", "VBG", "JJ", "RB", "function"]
USUAL_SHIFT = 12
ALIASES = {"VBP": "VB", "JJR": "JJ", "JJS": "JJ", "RBR": "RB", "RBS": "RB"} | dict.fromkeys(
    ["CC", "CD", "DT", "EX", "IN", "MD", "PDT", "PRP", "PRP$", "RP", "TO", "UH", "WDT", "WP", "WP$", "WRB"], "function"
)
INFLECTIONS = {
    "noun": ["NN", "NNS"],
    "verb": ["VB", "VBD", "VBN", "VBG", "VBZ"],
    "adj": ["JJ", "JJ", "JJ"],
    "adv": ["RB"],
}
PLAIN = re.compile("[a-z]+")


def possible_classes() -> dict[str, set[str]]:
    classes: dict[str, set[str]] = defaultdict(set)
    source = package_file("lemminflect", "lemminflect/resources/infl_lu.csv.gz")
    for line in gzip.decompress(source.read_bytes()).decode().splitlines():
        lemma, category, *forms = line.split(",")
        if category == "verb" and not forms[1]:
            forms[1] = forms[0]
        for tag, spellings in zip(INFLECTIONS[category], [lemma, *forms], strict=False):
            for word in spellings.split("/"):
                if PLAIN.fullmatch(word) and not (tag == "NNS" and word == lemma):
                    classes[word].add(tag)
    return classes


def usual_classes() -> dict[str, str]:
    lines = package_file("textblob", "textblob/en/en-lexicon.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines)
    tags = {row[0]: ALIASES.get(row[1], row[1]) for row in rows if len(row) == 2 and PLAIN.fullmatch(row[0])}
    return {word: tag for word, tag in tags.items() if tag in CLASSES}


def entries() -> dict[str, int]:
    """For each common word, a bit for every class that it can have, and above those its usual class."""
    possible, usual = possible_classes(), usual_classes()
    values = {}
    for word in sorted(possible.keys() | usual.keys()):
        tags = possible.get(word, set()) | ({usual[word]} if word in usual else set())
        commonest = usual.get(word) or min(tags, key=CLASSES.index)
        values[word] = sum(1 << CLASSES.index(tag) for tag in tags) | CLASSES.index(commonest) << USUAL_SHIFT
    return values
