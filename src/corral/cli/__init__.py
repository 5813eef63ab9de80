"""The `corral` command."""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from corral.core.errors import UserError
from corral.core.schema import parse_number


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show ρ
    options = vars(_parser().parse_args(arguments))
    try:
        importlib.import_module(f"corral.commands.{options.pop('module')}").main(**options)
    except UserError as error:
        print(f"corral: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(
            ": ".join(map(str, filter(None, ["corral", error.filename, error.strerror]))),
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="corral", description="Measure regret exponents.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="run one study, with no Snakemake")
    run.add_argument("study", help="a study file, or the name of a bundled study")
    run.add_argument("--out", type=Path, help="the folder for its results (default: output/NAME)")
    run.add_argument("--jobs", type=_at_least_one, help="processes (default: one per core)")
    run.add_argument("--seed", type=int, help="a root seed, in place of the study's")
    run.set_defaults(module="run")

    fit = commands.add_parser("fit", help="fit exponents to a table of regrets")
    fit.add_argument("file", type=Path, help="a CSV with horizon, regret and optionally learner")
    fit.add_argument("--log-power", type=number, default=0, metavar="K", help="divide by (ln T)^K")
    fit.add_argument("--json", action="store_true", dest="as_json", help="print JSON")
    fit.add_argument("--figure", type=Path, metavar="FILE", help="draw to a .png, .pdf or .svg")
    fit.add_argument("--decimal", choices=[".", ","], default=".", metavar="MARK", help=". or ,")
    fit.add_argument("--case", choices=["fold", "keep"], help="whether UCB and ucb are one learner")
    fit.set_defaults(module="fit")

    listing = commands.add_parser("list", help="show the bundled studies and the algorithms")
    listing.set_defaults(module="listing")
    return parser


def number(text: str) -> float:
    return float(parse_number(text))


def _at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"should be a whole number of at least 1, not {text!r}")
    return int(text)
