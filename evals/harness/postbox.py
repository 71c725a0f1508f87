#!/usr/bin/env python3
"""A judge command that needs no API: requests wait in this file's folder until a separate agent answers them."""

import argparse
import hashlib
import json
import os
import shlex
import sys
import time
from pathlib import Path

SELF = Path(__file__).resolve()
BOX = SELF.parent
POLL = 0.2
# A request that its judge has left unanswered for this long is offered again.
LEASE = 60


def write(path: Path, content: bytes) -> None:
    draft = BOX / f"{os.getpid()}.part"
    draft.write_bytes(content)
    draft.replace(path)


def ask() -> str:
    """The name is a hash of the request, so a second try, or another run, gets the same reply."""
    request = sys.stdin.buffer.read()
    name = hashlib.sha256(request).hexdigest()[:12]
    reply = BOX / f"{name}.reply"
    if not any(BOX.glob(f"{name}.*")):
        write(BOX / f"{name}.waiting", request)
    while not reply.exists():
        time.sleep(POLL)
    return reply.read_text(encoding="utf-8")


def take() -> Path | None:
    for path in sorted([*BOX.glob("*.waiting"), *BOX.glob("*.taken")]):
        try:
            if path.suffix == ".waiting" or time.time() - path.stat().st_mtime > LEASE:
                os.utime(path)
                return path.rename(path.with_suffix(".taken"))
        except FileNotFoundError:
            continue  # Another judge was quicker.
    return None


def next_request(wait: float) -> str:
    deadline, command = time.monotonic() + wait, shlex.quote(str(SELF))
    while (request := take()) is None:
        if (BOX / "closed").exists():
            return "The mailbox is closed. You are done."
        if time.monotonic() >= deadline:
            return f"No request yet. Run: {command} next"
        time.sleep(POLL)
    how = f"To reply, and get the next request, run: {command} answer {request.stem} SCORE 'REASON'"
    return f"{request.read_text(encoding='utf-8')}\n{how}"


def answer(name: str, score: int, reason: str) -> None:
    if name not in {path.stem for path in BOX.iterdir() if path.suffix in (".taken", ".request")}:
        sys.exit(f"there is no request {name}")
    if (taken := BOX / f"{name}.taken").exists():
        write(BOX / f"{name}.reply", json.dumps({"score": score, "reason": reason}).encode())
        taken.rename(taken.with_suffix(".request"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wait", type=float, default=100, help="seconds to wait for the next request")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("ask", help="post the request on standard input, and print its reply")
    commands.add_parser("next", help="wait for a request, and print it")
    commands.add_parser("close", help="send the judges home once nothing waits")
    answering = commands.add_parser("answer", help="reply to a request, then do as `next` does")
    answering.add_argument("name")
    answering.add_argument("score", type=int, choices=range(1, 6))
    answering.add_argument("reason")
    arguments = parser.parse_args()
    if arguments.command == "close":
        (BOX / "closed").touch()
    elif arguments.command == "ask":
        print(ask())
    else:
        if arguments.command == "answer":
            answer(arguments.name, arguments.score, arguments.reason)
        print(next_request(arguments.wait))


if __name__ == "__main__":
    main()
