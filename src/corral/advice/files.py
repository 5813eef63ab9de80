"""The files that `corral advise` writes."""

from pathlib import Path

import yaml

from corral.advice.answers import Advice, LogAdvice
from corral.data.tables import write_table
from corral.report import folder
from corral.report.plots import ranking, style

NO_STUDY = "# This ranking is of a log, so there is no study to repeat.\n"


def write(out: Path, advice: Advice | LogAdvice) -> None:
    """Write the study, the ranking and its figure, and list them in `advice.files`."""
    study = NO_STUDY
    if isinstance(advice, Advice):
        study = yaml.safe_dump(
            advice.study, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120
        )
    with style.themed():
        figure, panels = style.new_figure(1, 1, ranking.height(advice.ranking), width=5)
        advice._draw(panels[0, 0])
    with folder.replacing(out, folder.ADVICE_FILES, advice.files) as staging:
        (staging / "study.yaml").write_text(folder.ADVICE_MARK + study, "utf-8")
        write_table(advice.ranking, staging / "ranking.csv")
        style.save(figure, staging / "ranking")
