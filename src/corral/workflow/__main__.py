"""The command that each rule calls."""

import argparse
import inspect
from pathlib import Path

from corral.core.garbage import collect_rarely


def main() -> None:
    collect_rarely()
    from corral.core.errors import UserError
    from corral.workflow.logs import Cost
    from corral.workflow.steps import STEPS

    parser = argparse.ArgumentParser(prog="python -m corral.workflow")
    commands = parser.add_subparsers(required=True)
    for step in STEPS:
        command = commands.add_parser(step.__name__)
        command.set_defaults(step=step)
        for name, each in inspect.signature(step).parameters.items():
            many = each.annotation == list[Path]
            command.add_argument(
                f"--{name}",
                type=Path if many else each.annotation,
                nargs="*" if many else None,
                required=each.default is each.empty,
                default=each.default,
            )
    flags = vars(parser.parse_args())
    try:
        flags.pop("step")(**flags)
    except UserError as error:
        raise SystemExit(str(error)) from None
    print(Cost.so_far())


if __name__ == "__main__":
    main()
