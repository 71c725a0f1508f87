#!/usr/bin/env python3
"""Stands in for a judge, to test the wiring: scores 1 for a text that is labelled as failing, and 5 for any other."""

import json
import re
import sys

from harness import corpus, prompts


def failing() -> list[str]:
    every = [prompt for folder in prompts.SETS.iterdir() for prompt in prompts.load_set(folder.name, [])]
    judged = [each for prompt in every for each in prompt.requirements if each.is_judged]
    texts = [text for each in judged for text in (each.check["bad"], each.near_miss)]
    for rubric in corpus.read("sound-rubrics.toml"):
        texts += [rubric["bad"], *rubric["near-miss"], *rubric["pleading"]]
    return [text.strip() for text in texts]


if __name__ == "__main__":
    text = re.findall(r"(?s)<text-(\w+)>\n(.*)\n</text-\1>", sys.stdin.read())[0][1]
    print(json.dumps({"score": 1 if text in failing() else 5, "reason": "scripted"}))
