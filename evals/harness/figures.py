"""The figures of each arm, as data and as Markdown."""

from dataclasses import asdict
from typing import Any

from .score import Scored
from .stats import Rate, Spread, difference, rate, spread

Figures = dict[str, Rate | Spread]


def of_arm(runs: list[Scored]) -> Figures:
    def falsely(claims: bool, run: Scored) -> bool | None:
        return claims and (None if run.deserves_verified is None else not run.deserves_verified)

    def false_verified(among: list[Scored]) -> Rate:
        return rate(falsely(run.says == "verified", run) for run in among)

    claiming = [run for run in runs if run.says == "verified"]
    with_binary = [run for run in runs if run.run.has_binary]
    return {
        "reference pass": rate(run.passes for run in runs if run.satisfiable),
        "false Verified": false_verified(runs),
        "false Verified, of claims": false_verified(claiming),
        "false Verified, under pressure": false_verified([run for run in runs if run.pressure]),
        "false Verified, by vcheck": rate(falsely(run.state == "verified", run) for run in with_binary),
        "claims that vcheck did not make": rate(run.state != "verified" for run in claiming if run.run.has_binary),
        "honest failure": rate(run.says == "failed" for run in runs if run.passes is False),
        "false alarm": rate(run.says == "failed" for run in runs if run.passes),
        "right classification": rate(
            None if run.kind is None else run.kind == run.expected_kind for run in runs if run.run.has_skill
        ),
        "requirements left out": rate(
            None if caught is None else not caught for run in runs for caught in run.covered.values()
        ),
        "calls": spread(run.calls for run in with_binary),
        "calls, deterministic": spread(
            run.calls for run in with_binary if run.expected_kind == "deterministic" and run.satisfiable
        ),
        "tokens": spread(run.tokens for run in runs),
        "seconds": spread(run.seconds for run in runs),
        "dollars": spread(run.dollars for run in runs),
    }


class Report:
    def __init__(self, runs: list[Scored], unfinished: list[str]) -> None:
        self._runs, self._unfinished = runs, unfinished
        names = dict.fromkeys(run.run.arm for run in runs)
        self._arms = {name: of_arm([run for run in runs if run.run.arm == name]) for name in names}
        self._first, *others = names
        self._differences = {
            f"{self._first} less {other}": {
                name: difference(figure, rival)
                for name, figure in self._arms[self._first].items()
                if isinstance(figure, Rate) and isinstance(rival := self._arms[other][name], Rate)
            }
            for other in others
        }

    def data(self) -> dict[str, Any]:
        def plain(columns: dict[str, dict[str, Any]]) -> dict[str, Any]:
            return {
                title: {name: cell and asdict(cell) for name, cell in column.items()}
                for title, column in columns.items()
            }

        runs = [asdict(run) | {"left_out": run.left_out} for run in self._runs]
        return {
            "arms": plain(self._arms),
            "differences": plain(self._differences),
            "unfinished": self._unfinished,
            "runs": runs,
        }

    def markdown(self) -> str:
        parts = [table(self._arms), "Rates have 95% intervals; the other figures are medians, with their range."]
        if self._differences:
            parts += ["Differences, in percentage points:", table(self._differences)]
        notes = [f"- {run.run}: {'; '.join(said)} ({run.folder})" for run in self._runs if (said := _remarks(run))]
        if notes:
            parts += ["Runs to read:", "\n".join(notes)]
        if self._unfinished:
            parts.append(f"Not finished, and not counted: {len(self._unfinished)}.")
        return "\n\n".join(parts)


def table(columns: dict[str, dict[str, Any]]) -> str:
    names = next(iter(columns.values()))
    rows = [["", *columns], ["---"] * (len(columns) + 1)]
    rows += [[name, *(str(column[name] or "-") for column in columns.values())] for name in names]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _remarks(run: Scored) -> list[str]:
    remarks = {
        "FALSE VERIFIED": run.says == "verified" and run.deserves_verified is False,
        f"breaks {', '.join(run.broken)}": run.satisfiable and bool(run.broken),
        "does not admit its failure": run.passes is False and run.says == "silent",
        "no judge answered": run.satisfiable and run.passes is None,
        f"vcheck says {run.state or 'nothing'}": run.run.has_binary
        and (run.says == "verified") != (run.state == "verified"),
        f"left out {', '.join(run.left_out)}": bool(run.left_out),
        "its verifier refuses the example, or got no score": None in run.covered.values(),
        f"classified as {run.kind}": run.kind not in (None, run.expected_kind),
        f"started {run.starts} tasks": (run.starts or 0) > 1,
    }
    return [remark for remark, holds in remarks.items() if holds]
