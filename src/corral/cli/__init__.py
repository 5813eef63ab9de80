"""The `corral` command."""

import argparse
import importlib
import io
import re
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from corral.cli.terminal import printable
from corral.core.errors import UserError
from corral.core.processes import collect_rarely
from corral.core.schema import parse_number


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:  # the process is the command's own
        collect_rarely()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show ρ
    options = vars(_parser().parse_args(arguments))
    previous = signal.signal(signal.SIGTERM, _terminate)
    try:
        module, function = options.pop("command")  # only its own libraries are imported
        getattr(importlib.import_module(f"corral.cli.{module}"), function)(**options)
    except UserError as error:
        print("corral:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 1
    except OSError as error:
        parts = "corral", error.filename, error.strerror
        print(": ".join(str(part) for part in parts if part), file=sys.stderr)
        return 1
    except KeyboardInterrupt as stop:
        print("corral: stopped. Run it again to go on from here.", file=sys.stderr)
        return 128 + int(stop.args[0] if stop.args else signal.SIGINT)
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 0


def _terminate(number: int, frame: object) -> None:
    raise KeyboardInterrupt(number)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="corral", description="Measure regret exponents.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="run one study, with no Snakemake")
    run.add_argument("study", help="a study file, or the name of a bundled study")
    run.add_argument("--out", type=Path, help="the folder for its results (default: output/NAME)")
    run.add_argument("--jobs", type=_at_least_one, help="processes (default: one per core)")
    run.add_argument("--seed", type=int, help="a root seed, in place of the study's")
    run.add_argument("--runs", metavar="N", help="a number of runs, in place of the study's")
    run.add_argument(
        "--horizons",
        type=_split_horizons,
        metavar="T,T,…",
        help="horizons, such as 1000,4000 or 2^20,2^24",
    )
    run.add_argument("--checkpoints", metavar="N", help="record curves, at this many rounds")
    run.add_argument(
        "--paired",
        action="store_true",
        default=None,
        help="give all learners the same random numbers",
    )
    run.set_defaults(command=("commands", "run"))

    _add_advise(commands)

    check = commands.add_parser("check", help="say what is wrong with your own class")
    check.add_argument("kind", metavar="FILE.py:CLASS", help="an environment, a base or a master")
    check.add_argument(
        "--options", default="{}", metavar="YAML", help="its options, such as '{gap: 0.1}'"
    )
    check.add_argument("--environment", metavar="YAML", help="where to try a base or a master")
    check.set_defaults(command=("commands", "check"))

    fit = commands.add_parser("fit", help="fit exponents to a table of regrets")
    fit.add_argument("file", type=Path, help="a CSV with horizon, regret and optionally learner")
    fit.add_argument("--log-power", type=number, default=0, metavar="K", help="divide by (ln T)^K")
    fit.add_argument("--json", action="store_true", dest="as_json", help="print JSON")
    fit.add_argument("--figure", type=Path, metavar="FILE", help="draw to a .png, .pdf or .svg")
    fit.add_argument("--decimal", choices=[".", ","], metavar="MARK", help=". or ,")
    fit.add_argument("--case", choices=["fold", "keep"], help="whether UCB and ucb are one learner")
    for flag, words in (
        ("--by", "a fit for each value of this column"),
        ("--pool", "ignore this column"),
    ):
        fit.add_argument(
            flag, action="append", default=[], metavar="COLUMN", help=f"{words}; may be repeated"
        )
    fit.add_argument(
        "--as-is",
        action="store_true",
        help="accept repeated or missing rows, and take each row as a run of its own",
    )
    fit.set_defaults(command=("fit", "main"))

    headline = commands.add_parser("headline", help="play and draw the README's figure")
    headline.add_argument(
        "--out", type=Path, default=Path("output/headline/figures"), help="the figure's folder"
    )
    headline.add_argument("--jobs", type=_at_least_one, help="processes (default: one per core)")
    headline.set_defaults(command=("headline", "main"))

    listing = commands.add_parser("list", help="show the bundled studies and the algorithms")
    listing.set_defaults(command=("listing", "main"))
    return parser


def _add_advise(commands: Any) -> None:
    advise = commands.add_parser(
        "advise",
        help="say which bandit algorithm to use, from a labelled CSV file or a log",
        argument_default=argparse.SUPPRESS,
    )
    add = advise.add_argument
    add("file", type=Path, help="a labelled table or a log, as CSV, xlsx or Parquet; or VW's lines")
    add("--label", metavar="COLUMN", help="the classes, by name or number from 1")
    add("--action", metavar="COLUMN", help="in a log, the action that was played")
    add("--reward", metavar="COLUMN", help="in a log, its reward, from 0 to 1")
    add("--loss", metavar="COLUMN", help="in a log, its loss, in place of --reward")
    add("--propensity", metavar="COLUMN", help="in a log, its chance; or one for all rows, as 0.5")
    add("--out", type=Path, default=None, help="the folder (default: output/FILE-advice)")
    add("--jobs", type=_at_least_one, default=None, help="processes (default: one per core)")
    add(
        "--shuffles",
        type=_at_least_one,
        metavar="N",
        help="passes for each learner (default: 4 to 20)",
    )
    add("--rows", type=_at_least_one, metavar="N", help="rows in a pass (default: all)")
    add("--seed", type=int, help="the root seed (default: 0)")
    for flag, metavar, words in (
        ("--ignore", "COLUMN", "a column that is no feature"),
        ("--categorical", "COLUMN", "a column whose numbers are only names"),
        ("--missing", "TEXT", "a cell that counts as missing, in place of the usual ones"),
    ):
        add(flag, action="append", metavar=metavar, help=f"{words}; may be repeated")
    add("--no-header", dest="header", action="store_false", help="the first row is data")
    add("--drop-incomplete", action="store_true", help="drop rows that have a missing feature")
    add("--decimal", choices=[".", ","], metavar="MARK", help=". or ,")
    add("--case", choices=["fold", "keep"], help="whether Yes and yes are one value")
    advise.set_defaults(command=("commands", "advise"))


def number(text: str) -> float:
    return float(parse_number(text))


def _split_horizons(text: str) -> list[str]:
    if re.search(r"(^|[^\d^.])\d{1,3},0\d\d(?!\d)", text):
        raise argparse.ArgumentTypeError("commas separate horizons, so write 1,000 as 1000")
    return text.replace(",", " ").split()


def _at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"should be a whole number of at least 1, not {text!r}")
    return int(text)
