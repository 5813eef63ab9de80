"""The `corral` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from corral.errors import UserError


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.command(options)
    except UserError as error:
        print(f"corral: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"corral: {error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="corral", description="Measure bandits' regret exponents."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="run one study, with no Snakemake")
    run.add_argument("study", type=Path, help="a study file")
    run.add_argument("--out", type=Path, required=True, help="the folder for its tables")
    run.add_argument("--jobs", type=_at_least_one, help="processes (default: one per core)")
    run.add_argument("--seed", type=int, help="a root seed, in place of the study's")
    run.set_defaults(command=_run)
    return parser


def _at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"should be a whole number of at least 1, not {text!r}")
    return int(text)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _run(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from corral import text
    from corral.studies.files import load_study
    from corral.studies.outputs import study_tables, write_tables
    from corral.studies.running import rounds_per_learner, simulate

    study = load_study(options.study, **({} if options.seed is None else {"seed": options.seed}))
    options.out.mkdir(parents=True, exist_ok=True)
    instances = {horizon: study.environment.instances(horizon) for horizon in study.horizons}
    learners = range(len(study.learners))
    total = len(learners) * rounds_per_learner(study, instances)
    with tqdm(total=total, unit=" rounds", unit_scale=True, desc=options.study.stem) as bar:
        rows = simulate(study, instances, learners, options.jobs or _cores(), bar.update)
    every_table = study_tables(options.study.stem, study, rows)
    tables = {name: table for name, table in every_table.items() if len(table)}
    write_tables(tables, options.out)
    print(text.study_outcome(tables))
    print(f"\nWrote {', '.join(f'{name}.csv' for name in tables)} to {options.out}")
