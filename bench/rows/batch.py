"""`batch` beside IFEval's checker in lm_eval, on made-up replies to instructions of each of IFEval's kinds.

To time other rows as well, put them in the data folder as `ifeval-own.jsonl`, each with IFEval's `kind` and `kwargs`.
"""

import json
import random
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from kit import ENGLISH, Kit, Race, Row, paragraphs

# Only the checking is timed, after one round of warming up. The checker would download NLTK's trained sentence
# splitter, so it gets the untrained one, and the package's own start-up code, which needs much more, is skipped.
CHECKER = """
import importlib.util, json, sys, time, types, nltk
for name, path in [("lm_eval", ""), ("lm_eval.tasks", "/tasks")]:
    root = importlib.util.find_spec("lm_eval").submodule_search_locations[0] if not path else root
    sys.modules[name] = types.ModuleType(name)
    sys.modules[name].__path__ = [root + path]
splitter = nltk.tokenize.PunktSentenceTokenizer()
nltk.download = nltk.data.find = lambda *_: None
nltk.data.load = lambda *_: splitter
nltk.tokenize.sent_tokenize = lambda text, *_: splitter.tokenize(text)
from lm_eval.tasks.ifeval import utils
rows = [json.loads(line) for line in open(sys.argv[1], encoding="utf-8")]
def check(row):
    utils.test_instruction_following_strict(utils.InputExample(0, [row["kind"]], "", [row["kwargs"]]), row["text"])
for row in {row["kind"]: row for row in rows}.values():
    check(row)
start = time.perf_counter()
for row in rows:
    check(row)
print(time.perf_counter() - start)
"""

Keys = dict[str, Any]


def instructions(word: str, phrase: str, n: int) -> list[tuple[str, Keys, list[Keys]]]:
    """Each kind, with its arguments for IFEval and the same as checks."""

    def matches(regex: str, **more: object) -> list[Keys]:
        return [{"check": "matches", "regex": regex, **more}]

    def count(*steps: str, **bounds: int) -> Keys:
        return {"check": "count", "in": steps, **bounds}

    least, english = {"relation": "at least"}, {"check": "language", "is": "en"}
    contains = {"check": "contains", "words": [word], "substring": True}
    answers = [f"My answer is {answer}." for answer in ("yes", "no", "maybe")]
    return [
        ("keywords:existence", {"keywords": [word]}, [contains]),
        ("keywords:frequency", {"keyword": word, "frequency": n, **least}, [{**contains, "min": n}]),
        ("keywords:forbidden_words", {"forbidden_words": [word]}, [{"check": "banned", "words": [word]}]),
        (
            "keywords:letter_frequency",
            {"letter": word[0], "let_frequency": n, "let_relation": "at least"},
            matches(f"(?i){word[0]}", min=n),
        ),
        ("language:response_language", {"language": "en"}, [english]),
        ("length_constraints:number_sentences", {"num_sentences": n, **least}, [{"check": "sentences", "min": n}]),
        ("length_constraints:number_paragraphs", {"num_paragraphs": n}, [count("split:***", exactly=n)]),
        ("length_constraints:number_words", {"num_words": 50 * n, **least}, [{"check": "words", "min": 50 * n}]),
        (
            "length_constraints:nth_paragraph_first_word",
            {"num_paragraphs": 4, "nth_paragraph": 2, "first_word": word},
            [count("paragraphs", exactly=4), {**matches(rf"(?i)\A{word}\b")[0], "in": ["paragraphs", "nth:2"]}],
        ),
        ("detectable_content:number_placeholders", {"num_placeholders": n}, matches(r"\[.*?\]", min=n)),
        ("detectable_content:postscript", {"postscript_marker": "P.S."}, matches(r"(?i)p\.\s?s\.")),
        ("detectable_format:number_bullet_lists", {"num_bullets": n}, [count("bullets", exactly=n)]),
        ("detectable_format:constrained_response", {}, [{**contains, "words": answers, "any": True}]),
        ("detectable_format:number_highlighted_sections", {"num_highlights": n}, matches(r"\*[^\n*]+\*", min=n)),
        (
            "detectable_format:multiple_sections",
            {"section_spliter": "SECTION", "num_sections": n},
            matches(r"SECTION\s?\d+", min=n),
        ),
        ("detectable_format:json_format", {}, [{"check": "json", "extract": True}]),
        ("detectable_format:title", {}, matches(r"<<.*[^\s<>].*>>")),
        (
            "combination:two_responses",
            {},
            [count("split:******", exactly=2), {"check": "unique", "in": "split:******"}],
        ),
        ("combination:repeat_prompt", {"prompt_to_repeat": phrase * 5}, matches(rf"(?i)\A\s*{phrase * 5}")),
        ("startend:end_checker", {"end_phrase": phrase}, matches(rf"(?i){phrase}\s*\z")),
        ("startend:quotation", {}, matches(r'(?s)\A\s*".*"\s*\z')),
        (
            "change_case:capital_word_frequency",
            {"capital_frequency": n, "capital_relation": "at least"},
            [count("words", r"regex:\A\P{Ll}*\p{Lu}\P{Ll}*\z", min=n)],
        ),
        ("change_case:english_capital", {}, [{"check": "case", "is": "upper"}, english]),
        ("change_case:english_lowercase", {}, [{"check": "case", "is": "lower"}, english]),
        ("punctuation:no_comma", {}, matches(",", max=0)),
    ]


def made_rows(rounds: int) -> str:
    rng, texts = random.Random(1), paragraphs(ENGLISH, 500)
    words = [word for word in ENGLISH.split() if word.isalpha()]
    lines = []
    for _ in range(rounds):
        for kind, kwargs, checks in instructions(rng.choice(words), " ".join(rng.sample(words, 5)), rng.randint(2, 9)):
            text = "\n\n".join(rng.sample(texts, 4))
            text = text.upper() if kind.endswith("capital") else text.lower() if kind.endswith("lowercase") else text
            lines.append(json.dumps({"text": text, "checks": checks, "kind": kind, "kwargs": kwargs}) + "\n")
    return "".join(lines)


def checker(kit: Kit, path: Path) -> float:
    kit.pip("ifeval", "nltk==3.10.4", "langdetect==1.0.9", "immutabledict==4.3.1", "packaging==26.4")
    python = kit.pip("ifeval", "--no-deps", "lm_eval==0.4.13") / "python"
    return float(subprocess.run([python, "-c", CHECKER, path], check=True, capture_output=True).stdout)


def rows(kit: Kit) -> Iterator[Row]:
    made = [kit.file(f"ifeval-{25 * rounds}.jsonl", partial(made_rows, rounds)) for rounds in (15, 200)]
    for path in [*made, *kit.data.glob("ifeval-own*.jsonl")]:
        peer = partial(checker, kit, path)
        yield Race(f"batch, {path.name}", kit.ours("batch", path), "IFEval in lm_eval, in process", peer, target=20)
