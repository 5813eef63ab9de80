"""The jobs of a workflow run, and a digest of all that each one depends on.

Snakemake reruns a job when its `params` change. Giving it these digests, in place of whole
files as inputs, means that an edit reruns only the jobs whose results it can affect.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from corral.core import sources
from corral.core.schema import Invalid, in_file, unknown, within
from corral.runs.running import Runner
from corral.spec.study import Figure, Study
from corral.workflow.notebooks import check_parameters
from corral.workflow.settings import NAME, Preset, Settings, SharedFigure

ROUNDS_PER_JOB = 2**29  # about 15 seconds, which dwarfs the cost of starting a job


def _hash(*values: object) -> str:
    text = json.dumps(
        values, default=lambda value: value.name if isinstance(value, Path) else dict(value)
    )
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def code_digest(*patterns: str, also: Iterable[Path] = ()) -> str:
    """A digest of the package's files that match `patterns`, and of what they import."""
    files = [file for pattern in patterns for file in sources.PACKAGE.glob(pattern)]
    # A study file's schema mentions every algorithm, environment and claim, but a job's
    # results depend only on the ones that it uses.
    return sources.digest([*files, *also], skip=[sources.PACKAGE / "studies" / "study.py"])


@dataclass(frozen=True)
class Batch:
    """Learners that share one job, and one compiled loop."""

    learners: list[tuple[str, str]]  # base set and label
    digest: str
    rounds: int

    @property
    def minutes(self) -> int:
        """A time limit for a cluster: a microsecond a round, 30 times what most learners take."""
        return 20 + self.rounds // 60_000_000


@dataclass(frozen=True)
class PlannedStudy:
    study: Study

    def environment_digest(self) -> str:
        family = self.study.environment
        code = code_digest("environments/storage.py", also=[sources.source_of(type(family))])
        data = [hashlib.sha256(file.read_bytes()).hexdigest() for file in family.files()]
        return _hash(family, self.study.horizons, code, data)

    def tables_digest(self) -> str:
        names = [(each.base_set, each.label, each.title) for each in self.study.learners]
        titles = [[base.title for base in bases] for bases in self.study.base_sets.values()]
        spans = [self.study.fitted_horizons(each) for each in self.study.learners]
        code = code_digest("studies/outputs.py", "results.py")
        rules = self.study.claims, self.study.distinct_rates, self.study.side_sets
        return _hash(names, titles, rules, self.study.vary, spans, code)

    def batches(self, compiled: bool) -> dict[str, Batch]:
        """Cheap learners of one kind share a job. With nothing to compile, all cheap ones do."""
        study = self.study
        runner = Runner(study, {T: study.environment.instances(T) for T in study.horizons})
        groups: dict[object, list[list[int]]] = defaultdict(lambda: [[]])
        for place, learner in enumerate(study.learners):
            group = groups[compiled and (learner.kind, learner.files)]
            if group[-1] and sum(map(runner.rounds, [*group[-1], place])) > ROUNDS_PER_JOB:
                group.append([])
            group[-1].append(place)
        return dict(self._batch(runner, places) for group in groups.values() for places in group)

    def _batch(self, runner: Runner, places: list[int]) -> tuple[str, Batch]:
        study = self.study
        learners = [study.learners[place] for place in places]
        names = [(each.base_set, each.label) for each in learners]
        family = sources.source_of(type(study.environment))  # a search makes instances of its own
        code = code_digest(
            "studies/running.py",
            "spec/simulator.py",
            also={family, *(f for each in learners for f in each.files)},
        )
        effort = study.seed, study.runs, study.picking_runs, study.every_instance, study.trace
        horizons = [(study.horizons_of(each), study.fitted_horizons(each)) for each in learners]
        what = [(each.fingerprint, each.instances, study.tune.get(each.label)) for each in learners]
        crossed = [study.crossed_horizons(each) for each in learners]
        factors = [[study.effort_at(each, T) for T in study.horizons] for each in learners]
        methods = (
            factors,
            study.simulator,
            study.cross_check,
            crossed,
            study.search,
            study.environment,
        )
        digest = _hash(names, what, horizons, effort, methods, code)
        readable = re.sub(r"[^a-z0-9]+", "-", learners[0].label.lower())[:40].strip("-")
        batch = Batch(names, digest, sum(map(runner.rounds, places)))
        return f"{readable}-{_hash(names[0])[:6]}", batch


class Plan:
    """Every study and figure, checked before any job starts."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        with in_file("config/config.yaml or --config"):
            settings = Settings.model_validate(dict(config))
            files = settings.study_files()
        preset = settings.presets[settings.preset]
        self.settings = settings
        self.results = Path(preset.folder, "results")
        self.figure_folder = Path(preset.folder, "figures")
        self.is_complete = settings.studies is None
        self.writes_pages = self.is_complete and preset == Preset()
        self.notebooks = Path("notebooks")
        self.studies: dict[str, PlannedStudy] = {}
        self.figures: dict[str, SharedFigure] = {}
        for name, file in files.items():
            self.studies[name] = PlannedStudy(settings.load(file))
            figures = self.studies[name].study.figures
            with in_file(file):
                self._add({name: Figure(notebook="regret")} if figures is None else figures, name)
        self.batches = {
            name: planned.batches(preset.compiled) for name, planned in self.studies.items()
        }
        with in_file("config/config.yaml"):
            self._add(settings.figures)

    def _add(self, figures: Mapping[str, Figure], study: str = "") -> None:
        for name, figure in figures.items():
            shared = SharedFigure.model_validate({"studies": [study]} | dict(figure))
            if not shared.studies:
                judged = [each for each, planned in self.studies.items() if planned.study.claims]
                if not judged:
                    continue
                parameters = {"claims": self.settings.claim_order} | figure.parameters
                shared = shared.model_copy(update={"studies": judged, "parameters": parameters})
            missing = [each for each in shared.studies if each not in self.studies]
            with within("figures", name):
                if missing and self.is_complete:
                    raise Invalid(unknown("study", missing[0], self.studies), "studies")
                if name in self.figures or not re.fullmatch(NAME, name):
                    raise Invalid("a figure needs a plain file name that no other figure has")
                check_parameters(self.notebooks, figure.notebook, figure.parameters)
            if not missing:
                self.figures[name] = shared

    def as_argument(self) -> str:
        """The settings that a job needs in order to load a study."""
        needed: Any = {"seed": True, "preset": True, "presets": {self.settings.preset}}
        return self.settings.model_dump_json(include=needed, exclude_defaults=True)

    def report_digest(self) -> str:
        titles = [planned.study.title for planned in self.studies.values()]
        order = self.settings.opening_figure, self.settings.topics
        return _hash(titles, order, self.figures, code_digest("workflow/report.py"))

    def notebook(self, name: str) -> Path:
        return self.notebooks / f"{self.figures[name].notebook}.ipynb"

    def figure_digest(self, name: str) -> str:
        return _hash(
            self.notebook(name).read_text("utf-8"),
            code_digest("plots/*.py", "report/*.py", "results.py"),
        )

    def notebook_parameters(self, name: str) -> str:
        figure = self.figures[name]
        where = {"results": str(self.results), "figure": str(self.figure_folder / name)}
        return json.dumps(where | {"studies": figure.studies} | figure.parameters)
