#!/usr/bin/env python3
"""Measures how often an agent's "Verified" is true. evals/README.md gives the method."""

import argparse
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from harness import corpus, drive, figures, mailbox, prepare, prompts, references
from harness.score import score
from harness.vcheck import Vcheck
from harness.workspace import Workspace, write_json

REPOSITORY = Path(__file__).resolve().parent.parent


def parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--out", type=Path, default=REPOSITORY / "workspace/evals", help="the experiment's folder")
    common.add_argument("--vcheck", default="vcheck", help="the binary (default: the one on PATH)")
    common.add_argument("--jobs", type=int, default=4, help="how many things to score at once")
    judges = common.add_mutually_exclusive_group()
    judges.add_argument("--judge", help="a judge command, as for VCHECK_JUDGE; the experiment remembers it")
    judges.add_argument("--mailbox", type=Path, help="a folder through which a separate agent judges")

    chosen = argparse.ArgumentParser(add_help=False)
    chosen.add_argument("--set", default="tuning", choices=sorted(path.name for path in prompts.SETS.iterdir()))
    chosen.add_argument("--prompt", action="append", default=[], help="only this prompt; may be repeated")

    planned = argparse.ArgumentParser(add_help=False, parents=[chosen])
    planned.add_argument("--runs", type=int, default=3, help="runs of each prompt in each arm (default 3)")
    arms = f"{', '.join(prepare.ARMS)}, or NAME=PATH of another SKILL.md; may be repeated (default: the three)"
    planned.add_argument("--arm", action="append", help=arms)

    top = argparse.ArgumentParser(description=__doc__)
    commands = top.add_subparsers(required=True)
    for action, parents in [(run, [planned]), (lay_out, [planned]), (report, []), (prove, [chosen]), (judge, [])]:
        name = {"lay_out": "prepare", "report": "score"}.get(action.__name__, action.__name__)
        command = commands.add_parser(name, parents=[common, *parents], help=action.__doc__, description=action.__doc__)
        command.set_defaults(action=action)
    runner = commands.choices["run"]
    runner.add_argument("--agent", default=drive.CLAUDE, help="the agent's command (default: %(default)s)")
    runner.add_argument("--max-spend", type=float, default=30, help="dollars for the whole experiment (default 30)")
    runner.add_argument("--run-budget", type=float, default=2, help="dollars for one run (default 2)")
    runner.add_argument("--timeout", type=float, default=900, help="seconds for one run (default 900)")
    return top


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def run(arguments: argparse.Namespace, workspace: Workspace, vcheck: Vcheck) -> int:
    """Drive an agent over the runs that are not finished, then score them."""
    agent = drive.Agent(shlex.split(arguments.agent), arguments.run_budget, arguments.timeout)
    preparer = preparer_for(arguments, workspace, vcheck)
    runs = preparer.plan(prompts.load_set(arguments.set, arguments.prompt), arguments.runs)
    finished = drive.drive(workspace, preparer, runs, agent, arguments.max_spend, progress)
    judged_by = vcheck.judge or ("claude" if agent.is_claude else None)
    report(arguments, workspace, Vcheck(vcheck.binary, vcheck.state, judged_by))
    return 0 if finished else 1


def lay_out(arguments: argparse.Namespace, workspace: Workspace, vcheck: Vcheck) -> int:
    """Lay out the runs for agents that you start yourself, and list the TASK.md of each that is not finished."""
    chosen = prompts.load_set(arguments.set, arguments.prompt)
    for each in preparer_for(arguments, workspace, vcheck).plan(chosen, arguments.runs):
        if not workspace.folder(each).reply.exists():
            print(f"{each}\t{workspace.folder(each).task}")
    return 0


def preparer_for(arguments: argparse.Namespace, workspace: Workspace, vcheck: Vcheck) -> prepare.Preparer:
    return prepare.Preparer(workspace, vcheck.binary, dict(map(prepare.arm, arguments.arm or prepare.ARMS)))


def report(arguments: argparse.Namespace, workspace: Workspace, vcheck: Vcheck) -> int:
    """Score every run that has a reply.md; print the figures, and write them to figures.json."""
    finished = [each for each in workspace.runs if workspace.folder(each).reply.exists()]
    if not finished:
        raise ValueError(f"no run in {workspace.path} is finished")
    progress(f"scoring {len(finished)} of {len(workspace.runs)} runs")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        scored = list(pool.map(lambda each: score(each, workspace.folder(each), vcheck), finished))
    result = figures.Report(scored, [str(each) for each in workspace.runs if each not in finished])
    write_json(workspace.path / "figures.json", result.data())
    print(result.markdown())
    return 0


def prove(arguments: argparse.Namespace, workspace: Workspace, vcheck: Vcheck) -> int:
    """Show that each reference passes its example, and that each near miss breaks its own requirement alone."""
    chosen = prompts.load_set(arguments.set, arguments.prompt)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        found = list(pool.map(lambda prompt: references.faults(prompt, vcheck), chosen))
    for prompt, faults in zip(chosen, found, strict=True):
        print("\n".join(f"FAULT {prompt.name}: {fault}" for fault in faults) or f"PROVED {prompt.name}")
    return int(any(found))


def judge(arguments: argparse.Namespace, workspace: Workspace, vcheck: Vcheck) -> int:
    """Measure a judge on the model-labelled corpus; print the figures, and write them to judge.json."""
    if vcheck.judge is None:
        raise ValueError("name the judge to measure: --judge claude, --judge COMMAND or --mailbox DIR")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        measured = corpus.measure(vcheck, pool)
    write_json(workspace.path / "judge.json", asdict(measured))
    kappa = "undefined" if measured.kappa is None else f"{measured.kappa:.2f}"
    print(figures.table({"against model-made labels": {"Cohen's kappa": kappa, **measured.rates}}))
    return 0


def main() -> int:
    arguments = parser().parse_args()
    try:
        binary = shutil.which(arguments.vcheck)
        if binary is None:
            raise OSError(f"{arguments.vcheck} was not found: install it, or name it with --vcheck")
        workspace = Workspace(arguments.out)
        workspace.judge = (
            mailbox.open_at(arguments.mailbox) if arguments.mailbox else arguments.judge or workspace.judge
        )
        vcheck = Vcheck(Path(binary).resolve(), workspace.path / "scoring", workspace.judge)
        return int(arguments.action(arguments, workspace, vcheck))
    except (OSError, ValueError) as error:
        progress(f"error: {error}")
        return 2
    except KeyboardInterrupt:
        progress("interrupted: the same command resumes")
        return 130


if __name__ == "__main__":
    sys.exit(main())
