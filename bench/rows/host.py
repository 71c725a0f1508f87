"""A hook in a session that has no run, beside `wc -w`."""

import json
from collections.abc import Iterator

from kit import Call, Kit, Race, Row

EVENTS: dict[str, dict[str, object]] = {
    "command": {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "cargo test"}},
    "edit": {
        "hook_event_name": "PreToolUse",
        "tool_name": "Write",
        "tool_input": {"file_path": "a.md", "content": "a"},
    },
    "prompt": {"hook_event_name": "UserPromptSubmit", "prompt": "Mend the parser."},
    "stop": {"hook_event_name": "Stop", "last_assistant_message": "Done.", "background_tasks": []},
}


def rows(kit: Kit) -> Iterator[Row]:
    for name, event in EVENTS.items():
        text = json.dumps({"session_id": "bench", "cwd": str(kit.data), **event})
        path = kit.file(f"hook-{name}.json", text.strip)
        yield Race(f"hook with no run, {name}", kit.ours("hook", stdin=path), "wc -w", Call(["wc", "-w"], path), 0.5)
