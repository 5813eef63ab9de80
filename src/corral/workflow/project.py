"""What the Snakefile asks: which files each job reads and writes."""

import contextlib
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from corral.core.errors import UserError
from corral.study.schema import Study
from corral.tables import TABLES
from corral.workflow.catalogue import OTHER_SEEDS, Catalogue
from corral.workflow.plans import StudyPlan, code_files
from corral.workflow.presets import Preset

ARTICLE = Path("article", "article.typ")
TALK = "talk"  # the source of the talk's own claims


@contextlib.contextmanager
def exiting_on_faults() -> Iterator[None]:
    """Snakemake would wrap an error in a traceback."""
    try:
        yield
    except UserError as error:
        sys.exit(str(error))


def put_this_python_first() -> None:
    """So that `python` in a rule is the one that runs Snakemake, unless conda gives another."""
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


class Project(Catalogue):
    """A study is planned when one of its files is first asked for.

    A cluster's job reads the Snakefile too. It is not `planning`, and reads the plans as they are.
    """

    def __init__(self, config: Mapping[str, Any], planning: bool = True) -> None:
        super().__init__(config)
        self.planning = planning
        self._plans: dict[str, StudyPlan] = {}

    def plan(self, study: str) -> StudyPlan:
        if study not in self._plans:
            file = self.results / study / "plan.json"
            with exiting_on_faults():
                self._plans[study] = self._make(study) if self.planning else StudyPlan.read(file)
            self._keep(file, self._plans[study].model_dump_json(exclude_defaults=True, indent=1))
        return self._plans[study]

    def _make(self, name: str) -> StudyPlan:
        draft = StudyPlan(file=self.files[name], seed=self.settings.seed, preset=self.preset)
        self._protect_inputs(name, study := draft.study())
        return draft.completed(
            study, self.settings.jobs_of.get(name) if self.preset.compiled else 1
        )

    def _protect_inputs(self, name: str, study: Study) -> None:
        folders = self.results, self.figure_folder
        outputs = [
            *(
                folder / file
                for folder in folders
                for file in ("claims.csv", "costs.csv", "talk.csv")
            ),
            *self.tables(self.studies),
            *(
                self.figure_folder / f"{each}.{kind}"
                for each in self.figures
                for kind in ("png", "pdf")
            ),
        ]
        for file in study.inputs:
            if any(each.name == file.name and each.resolve() == file.resolve() for each in outputs):
                raise UserError(f"{file}: is an input of {name}, and the workflow would replace it")

    def _keep(self, file: Path, text: str) -> Path:
        """A file is written only if it would change, since Snakemake goes by its date."""
        if self.planning and not (file.is_file() and file.read_text("utf-8") == text):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
        return file

    def plan_file(self, study: str) -> Path:
        self.plan(study)
        return self.results / study / "plan.json"

    def settings_file(self) -> Path:
        """config/config.yaml, as --config leaves it."""
        text = self.settings.model_dump_json(exclude_defaults=True, indent=1)
        return self._keep(self.results / "settings.json", text)

    def group(self, name: str) -> list[str]:
        return [study for study in self.settings.compile_together[name] if study in self.files]

    def builds(self, study: str) -> list[Path]:
        groups = self.settings.compile_together.items() if self.preset.compiled else ()
        return [self.results / "builds" / f"{name}.txt" for name, each in groups if study in each]

    def runs(self, study: str) -> list[Path]:
        return [self.results / study / "runs" / f"{part}.json" for part in self.plan(study).parts]

    def tables(self, studies: Iterable[str], names: Iterable[str] = TABLES) -> list[Path]:
        return [self.results / study / f"{name}.csv" for study in studies for name in names]

    def gaps(self, study: str) -> str:
        """What its tables lack, since a learner passed a limit."""
        (file,) = self.tables([study], ["left_out"])
        if not file.is_file() or file.read_bytes().count(b"\n") < 2:  # pandas is slow to import
            return ""
        from corral.files.tables import read_table
        from corral.report.wording import left_out

        return left_out(read_table(file))

    def refuse_gaps(self) -> None:
        """The tables are written without such a learner, but the run has failed."""
        for study in self._plans:
            if words := self.gaps(study):
                sys.exit(f"{self.files[study]}: {words}.")

    def pictures(self, figures: Iterable[str] | None = None) -> list[Path]:
        """A figure of all the claims is left out if the preset leaves no claim to judge."""
        return [
            self.figure_folder / f"{name}.png"
            for name in (self.figures if figures is None else figures)
            if name not in self.settings.figures
            or self.settings.figures[name].studies
            or any(self.plan(study).has_claims for study in self.figures[name].studies)
        ]

    def tracked(self) -> list[Path]:
        """The outputs that git may put back as they were committed."""
        has_article = ARTICLE.is_file() and self.settings.studies is None
        article = [self.results / "article.pdf"] * has_article
        return [self.results / "claims.csv", *self.pictures(), *article]

    def article_sources(self) -> list[Path]:
        return sorted(ARTICLE.parent.glob("*.typ"))

    def peers(self) -> list[Path]:
        return list(filter(Path.is_file, [self.results / "peers.csv"]))

    def other_seeds(self) -> list[Path]:
        return [OTHER_SEEDS] if OTHER_SEEDS.is_file() else []

    @property
    def judged_studies(self) -> list[str]:
        return [study for study, outline in self.outlines.items() if outline.claims]

    def copies(self, files: Iterable[Path]) -> list[Path]:
        return [self.results / "copies" / file.name for file in files]

    def pages(self) -> list[Path]:
        """Those whose tables the run fills in."""
        pages = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
        return pages if self.settings.studies is None and self.preset == Preset() else []

    def notebook_parameters(self, figure: str) -> str:
        where = {"results": str(self.results), "figure": str(self.figure_folder / figure)}
        shown = self.figures[figure]
        return json.dumps(where | {"studies": shown.studies} | shown.parameters, ensure_ascii=False)

    @property
    def talk_studies(self) -> list[str]:
        return list(self.claims_from(TALK))

    @property
    def talk_figures(self) -> list[str]:
        """Those that show a claim of the talk, and need no other study."""
        studies = self.claims_from(TALK)
        claims = {claim for each in studies.values() for claim in each}
        shown = (topic.figure for topic in self.settings.topics if claims & set(topic.claims))
        return [
            name
            for name in dict.fromkeys(shown)
            if name in self.figures and set(self.figures[name].studies) <= studies.keys()
        ]

    @staticmethod
    def any_of(names: Iterable[str]) -> str:
        return "|".join(map(re.escape, names)) or "(?!)"

    @staticmethod
    def code(*patterns: str) -> list[str]:
        """The package's files that match `patterns`, and all that they import."""
        return [os.path.relpath(file) for file in code_files(*patterns)]
