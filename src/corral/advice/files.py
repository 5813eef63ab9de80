"""The folder that advice is written to."""

from pathlib import Path

import yaml

from corral.advice.answer import Advice
from corral.advice.on_a_log import LogAdvice
from corral.core.errors import UserError
from corral.files.tables import write_table
from corral.report.plots import ranking, style

FILES = "study.yaml", "ranking.csv", "ranking.png", "ranking.pdf"
MARK = "# Written by corral advise, which replaces it. Copy it before you edit it.\n"
OF_A_LOG = "# This ranking is of a log, so there is no study to repeat.\n"


def prepare(folder: Path, data: Path | None) -> None:
    """Make the folder. Refuse it if the files would replace anything but earlier advice."""
    folder.mkdir(parents=True, exist_ok=True)
    study = folder / FILES[0]
    is_ours = study.is_file() and study.read_bytes().startswith(MARK.encode())
    for file in filter(Path.exists, map(folder.joinpath, FILES)):
        if not is_ours or (data and file.samefile(data)):
            raise UserError(f"{file}: is not from an earlier call; choose another folder")


def write(folder: Path, advice: Advice | LogAdvice) -> list[Path]:
    """The old files go first, so that a full disk cannot leave one of them beside a new one."""
    for name in FILES[1:]:
        (folder / name).unlink(missing_ok=True)
    text = OF_A_LOG
    if isinstance(advice, Advice):
        text = yaml.safe_dump(
            advice.study, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120
        )
    (folder / FILES[0]).write_text(MARK + text, "utf-8")
    write_table(advice.ranking, folder / FILES[1])
    with style.themed():
        figure, panels = style.new_figure(1, 1, ranking.height(advice.ranking), width=5)
        advice._draw(panels[0, 0])
    style.save(figure, folder / "ranking")
    return [folder / name for name in FILES]
