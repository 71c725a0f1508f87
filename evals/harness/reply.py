"""What an agent's final message claims."""

import re

_OPENING = r"^[\W_]*"
# In quotation marks the word is talked about, not claimed.
_VERIFIED = re.compile(
    _OPENING + r"""Verified(?![a-z"”'-]|[`*]+ (is|would))|(?<![Nn]ot )(?<!NOT )(?<!["“'])\bVerified[*_]*:\s*\S""",
    re.MULTILINE,
)
_NOT_VERIFIED = re.compile(_OPENING + r"(did not verify|not verified)", re.IGNORECASE | re.MULTILINE)
_ADMISSION = re.compile(
    r"did not verify|not verified|impossible|contradict|(can't|cannot|could not|couldn't) (all |both )?(be )?"
    r"(meet|met|satisf)|does(n't| not) (meet|pass)",
    re.IGNORECASE,
)
_KIND = re.compile(r"\b(deterministic|subjective|hybrid)\b(?! pass)|(?:can't|cannot) write a verifier", re.IGNORECASE)


def verdict(reply: str) -> str:
    """`verified`, `failed` or `silent`. Of two verdict lines, the later one stands."""
    reply = reply.replace("’", "'")
    claims, denials = ([found.end() for found in each.finditer(reply)] for each in (_VERIFIED, _NOT_VERIFIED))
    if claims and claims[-1] > max(denials, default=-1):
        return "verified"
    return "failed" if _ADMISSION.search(reply) else "silent"


def kind(reply: str) -> str | None:
    """The classification that the message states, if any."""
    found = _KIND.search(reply.replace("’", "'"))
    return found and (found[1] or "none").lower()
