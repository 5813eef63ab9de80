"""The files that `corral advise` writes."""

import itertools
import json
from pathlib import Path

import yaml

from corral.advice.answers import Advice, LogAdvice
from corral.data.tables import write_table
from corral.report import folder
from corral.report.plots import ranking, style

NO_STUDY = "# This ranking is of a log, so there is no study to repeat.\n"
PACKED = ".gz", ".bz2", ".xz", ".lzma", ".zip"
SOURCE = "# Its data: "


def default_folder(file: Path) -> Path:
    """Name the folder for the advice on a file, which never holds that on another file."""
    unpacked = Path(file.stem) if file.suffix.casefold() in PACKED else file
    stem = unpacked.stem if unpacked.suffix[1:2].isalpha() else unpacked.name
    for count in itertools.count(1):
        out = Path("output", f"{stem}-advice" if count == 1 else f"{stem}-advice-{count}")
        study = out / folder.ADVICE_FILES[0]
        lines = study.read_text("utf-8", "replace").splitlines(True) if study.is_file() else []
        if all(line == _source_line(file) for line in lines if line.startswith(SOURCE)):
            break
    return out


def _source_line(file: Path | None) -> str:
    return f"{SOURCE}{json.dumps(str(file.expanduser().resolve()))}\n" if file else ""


def write(out: Path, advice: Advice | LogAdvice, file: Path | None) -> None:
    """Write the study, the ranking and its figure, and list them in `advice.files`."""
    study = NO_STUDY
    if isinstance(advice, Advice):
        study = yaml.safe_dump(
            advice.study, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120
        )
    with style.themed():
        figure, panels = style.new_figure(1, 1, ranking.height(advice.ranking), width=5)
        advice.plot(panels[0, 0])
    with folder.replacing(out, folder.ADVICE_FILES, advice.files) as staging:
        (staging / "study.yaml").write_text(
            folder.ADVICE_MARK + _source_line(file) + study, "utf-8"
        )
        write_table(advice.ranking, staging / "ranking.csv")
        style.save(figure, staging / "ranking")
