"""A folder of output. It holds the files of one call, whole, and never replaces a user's own."""

import logging
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from corral.core.errors import UserError
from corral.core.processes import locked

# The files that corral has written. All other files are the user's.
LISTING = ".corral-files"
ADVICE_MARK = "# Written by corral advise, which replaces it. Copy it before you edit it.\n"
ADVICE_FILES = "study.yaml", "ranking.csv", "ranking.png", "ranking.pdf"
# What releases wrote into a folder with no listing. These lists never grow.
UNLISTED_TABLES = [
    *("regret", "picking", "search", "summary", "fits", "instances"),
    *("stability", "trace", "cross_check", "agreement", "checks", "claims"),
]
UNLISTED_FIGURES = ["regret", "stability", "agreement", "sweep"]


def prepare(folder: Path, names: Iterable[str], inputs: Sequence[Path]) -> None:
    """Make the folder. Refuse it if those files would replace anything but earlier output."""
    folder.mkdir(parents=True, exist_ok=True)
    present = [folder / name for name in names if (folder / name).exists()]
    for file in present:
        if any(map(file.samefile, inputs)):
            raise UserError(f"{file}: is an input of the study; choose another folder for results")
    tempfile.TemporaryFile(dir=folder).close()  # a read-only folder fails before the runs
    with locked(folder):
        ours = _our_files(folder)
        if ours and not (folder / LISTING).exists():  # so that what is saved later is not taken
            (folder / LISTING).write_text("\n".join(sorted(ours)), "utf-8")
        for file in present:
            if file.name not in ours:
                problem = "was not written by corral, and its results would replace it"
                raise UserError(f"{file}: {problem}; move it, or choose another folder")


@contextmanager
def replacing(folder: Path, names: Sequence[str], written: list[Path]) -> Iterator[Path]:
    """Yield an empty folder, whose files then replace our earlier ones of those names.

    Files leave in the order of `names` and arrive in the reverse, so a folder that has the first
    has the rest. Those that arrive are added to `written`.
    """
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as temporary:
        yield (staging := Path(temporary))
        with locked(folder):
            ours, new = _our_files(folder), []
            for name in names:
                if name in ours:
                    (folder / name).unlink(missing_ok=True)
                if (staging / name).exists() and (folder / name).exists():
                    logging.getLogger("corral").warning(
                        "%s is your own, and is kept.", folder / name
                    )
                elif (staging / name).exists():
                    new.append(name)
            (staging / LISTING).write_text("\n".join([*sorted(ours - set(names)), *new]), "utf-8")
            for name in LISTING, *reversed(new):
                (staging / name).rename(folder / name)
            written += [folder / name for name in new]


def _our_files(folder: Path) -> set[str]:
    listing = folder / LISTING
    names = listing.read_text("utf-8").split() if listing.exists() else _unlisted_results(folder)
    if _starts_with(folder / ADVICE_FILES[0], ADVICE_MARK):
        return {*names, *ADVICE_FILES}
    return set(names) - {ADVICE_FILES[0]}


def _unlisted_results(folder: Path) -> list[str]:
    """List our files in a folder that has no listing.

    A table is known by its header, and the figures by the table of regrets beside them.
    """
    headers = "base_set,learner,", "claim,statement,"
    names = [f"{name}.csv" for name in UNLISTED_TABLES]
    names = [name for name in names if _starts_with(folder / name, *headers)]
    if "regret.csv" in names:
        names += [f"{name}.{kind}" for name in UNLISTED_FIGURES for kind in ("png", "pdf")]
    return [name for name in names if (folder / name).is_file()]


def _starts_with(file: Path, *starts: str) -> bool:
    if not file.is_file():
        return False
    with file.open(encoding="utf-8", errors="replace") as lines:
        first = lines.readline(100)
    return first.startswith(starts) or (file.suffix == ".csv" and not first)
