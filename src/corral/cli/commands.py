"""The commands `run`, `advise` and `check`, which are thin layers over the API."""

import shlex
from pathlib import Path
from typing import Any

from corral import api
from corral.core.errors import UserError
from corral.report.running import run_study
from corral.study.loading import named_study, parse_yaml


def run(
    study: str,
    out: Path | None,
    jobs: int | None,
    seed: int | None,
    runs: str | None,
    horizons: list[str] | None,
    checkpoints: str | None,
    paired: bool | None,
) -> None:
    name, loaded = named_study(
        study, runs, horizons, seed=seed, checkpoints=checkpoints, paired=paired
    )
    out = out or Path("output", name)
    # This process is new, so it can run a user's class itself, where a debugger can reach it.
    results = run_study(name, loaded, jobs, out, progress=True)
    print(results)
    print(f"\nSimulated {results.simulated:,} new runs.")
    print(f"Wrote {', '.join(file.name for file in results.files)} to {out}")
    if results.left_out:
        raise UserError(results.left_out)


def advise(file: Path, out: Path | None, jobs: int | None, **options: Any) -> None:
    from corral.advice.files import default_folder  # it loads Matplotlib

    out = out or default_folder(file)
    advice = api.advise(file, jobs=jobs, out=out, **options)
    print(advice)
    print(f"\nWrote {', '.join(each.name for each in advice.files)} to {out}")
    if "label" in options:
        print(f"To repeat the runs: corral run {shlex.quote(str(advice.files[0]))}")


def check(kind: str, options: str, environment: str | None) -> None:
    from corral.checking.conformance import faults_of

    world = parse_yaml(environment, "--environment") if environment else None
    if faults := faults_of(kind, parse_yaml(options, "--options"), world):
        raise UserError("\n".join(faults))
    print(f"{kind} passed every check.")
