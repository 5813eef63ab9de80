"""The studies and figures that the settings ask for. A study is read when it is first needed."""

import functools
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from common.notebooks import check_parameters
from common.settings import NAME, Settings
from corral.core.schema import Invalid, in_file, unknown, within
from corral.study.loading import load_study, reading
from corral.study.presets import Preset
from corral.study.schema import Study
from corral.study.sections import Figure, SharedFigure

NOTEBOOKS = Path("notebooks")
TRACKED = Path("tables")
OTHER_SEEDS = Path("results", "other_seeds.csv")


class Catalogue:
    def __init__(self, config: Mapping[str, Any]) -> None:
        with in_file("config/ or --config"):
            self.settings = settings = Settings.model_validate(dict(config))
            self.files = settings.study_files()
        self.preset = settings.presets[settings.preset]
        self.results = Path(self.preset.folder, "results")
        self.store = self.results / ".store"
        self.figure_folder = Path(self.preset.folder, "figures")
        self.usual = [name for name in self.files if name not in settings.on_request]
        self.studies = list(dict.fromkeys(settings.studies or self.usual))
        self.available = self.studies if self.is_partial else list(self.files)  # as targets
        self._loaded: dict[str, Study] = {}

    @property
    def is_partial(self) -> bool:
        return bool(self.settings.studies)

    @property
    def is_at_full_size(self) -> bool:
        return self.preset == Preset(folder=self.preset.folder)

    @property
    def is_as_published(self) -> bool:
        """Whether this run has the seed and the sizes of the tracked tables."""
        return self.is_at_full_size and self.settings.seed is None

    @property
    def searches_as_published(self) -> bool:
        """Whether the studies differ from the published ones only in a search's seed and work."""
        return self.preset == Preset(
            folder=self.preset.folder, budget_factor=self.preset.budget_factor
        )

    @property
    def is_in_place(self) -> bool:
        """Whether this run's results and figures lie where git tracks some of them."""
        return Path(self.preset.folder).resolve() == Path.cwd()

    @property
    def tracks_tables(self) -> bool:
        return self.is_as_published and self.is_in_place

    def study(self, name: str) -> Study:
        if name not in self._loaded:
            self._loaded[name] = self._load(name, checked=False)
        return self._loaded[name]

    def checked_study(self, name: str) -> Study:
        """Load a study with every check and warning, which requires building its instances."""
        return self._load(name, checked=True)

    def _load(self, name: str, checked: bool) -> Study:
        """Load a study, with the preset and the root seed applied."""
        changes, sizes = self.preset.changes.get(name, {}), {}
        if self.preset.resizes:
            with reading(self.files[name]) as (written, _):
                sizes = self.preset.overrides(Study.model_validate(written))
        seed: dict[str, Any] = {} if self.settings.seed is None else {"seed": self.settings.seed}
        resize = sizes | changes if sizes else {}
        return load_study(
            self.files[name], resize, warn=checked, validated=checked, **changes | seed
        )

    def studies_with_claims(self, source: str | None = None) -> list[str]:
        """List the studies that judge any claim, or any claim from one source."""
        return [
            name
            for name in self.studies
            if any(source in (None, claim.source) for claim in self.study(name).claims.values())
        ]

    @functools.cached_property
    def figures(self) -> dict[str, SharedFigure]:
        """Every figure that can be asked for. One that lists no study shows the table of claims."""
        found: dict[str, SharedFigure] = {}
        for name in self.available:
            own = self.study(name).figures
            with in_file(self.files[name]):
                self._add(found, {name: Figure(notebook="regret")} if own is None else own, name)
        with in_file("config/figures.yaml"):
            self._add(found, self.settings.figures)
        return found

    @property
    def drawn(self) -> list[str]:
        """The figures that are drawn without being asked for by name, in the report's order."""
        has_claims = bool(self.studies_with_claims())
        order = [self.settings.opening_figure, *(topic.figure for topic in self.settings.topics)]
        wanted = [
            name
            for name, figure in self.figures.items()
            if name not in self.settings.figures_on_request
            and (set(figure.studies) <= set(self.studies) if figure.studies else has_claims)
        ]
        return [name for name in dict.fromkeys(order + wanted) if name in wanted]

    def notebook(self, figure: str) -> Path:
        return NOTEBOOKS / f"{self.figures[figure].notebook}.ipynb"

    def _add(
        self, found: dict[str, SharedFigure], figures: Mapping[str, Figure], *study: str
    ) -> None:
        for name, figure in figures.items():
            shared = SharedFigure.model_validate({"studies": study} | dict(figure))
            with within("figures", name):
                for each in shared.studies:
                    if each not in self.files:
                        raise Invalid(unknown("study", each, self.files), "studies")
                if name in found or not re.fullmatch(NAME, name):
                    raise Invalid("a figure needs a plain file name that no other figure has")
                check_parameters(NOTEBOOKS, figure.notebook, figure.parameters)
            if set(shared.studies) <= set(self.available):
                found[name] = shared
