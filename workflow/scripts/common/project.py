"""What the Snakefile asks: which studies are played, what is out of date, and what is wanted.

Nothing here writes a file, so neither does a dry run.
"""

import filecmp
import math
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from common.catalogue import TRACKED, Catalogue
from common.stamps import Stamp, code_files, read_record, stamp_of, wording_of
from corral.analysis import TABLES
from corral.core import sources
from corral.core.errors import UserError
from corral.runs.planning import rounds_of

ARTICLE = Path("article", "article.typ")
TALK = "talk"  # the source of the talk's own claims
ROUNDS_PER_JOB = 2**32  # a minute or two, which dwarfs the cost of starting a job
ROUNDS_PER_MINUTE = 60_000_000  # for a cluster's limit: 30 times slower than most learners
MEMORY_PER_BYTE = 20  # of a data file, while it is read


class Project(Catalogue):
    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__(config)
        self.built = self.results / "built"
        self._stamps: dict[str, Stamp] = {}

    # Played or restored

    def stamp(self, study: str) -> Stamp:
        if study not in self._stamps:
            self._stamps[study] = stamp_of(self.study(study))
        return self._stamps[study]

    def is_played(self, study: str) -> bool:
        """Say whether a study's tables come from its runs, and not from the tracked tables."""
        settings, record = self.settings, self.record(study)
        if self._is_current(study, record) and not record["restored"]:
            return True  # they are played already
        if settings.play == "none":
            return False
        return (
            settings.play == "all"
            or self.is_partial
            or not self.is_as_published
            or study in settings.always_played
            or self._may_read_anything(study)
            or bool(self.changes_since_tracked(study))
        )

    def _may_read_anything(self, study: str) -> bool:
        return self.study(study).runs_user_code and study not in self.settings.self_contained

    def changes_since_tracked(self, study: str) -> list[str]:
        """List the parts of a study's stamp in which the tracked tables differ."""
        tracked = read_record(TRACKED / study / "stamp.json").get("stamp", {})
        return [part for part, value in self.stamp(study).items() if tracked.get(part) != value]

    def tracked_files(self, study: str) -> list[Path]:
        folder = TRACKED / study
        if changes := self.changes_since_tracked(study):
            why = (
                f"these have changed: {', '.join(changes)}" if folder.is_dir() else "there are none"
            )
            problem = f"{folder}: the tracked tables are out of date ({why})"
            raise UserError(f"{problem}. Run Snakemake without play=none, to play {study}.")
        return sorted(folder.glob("[!.]*"))

    def record(self, study: str) -> dict[str, Any]:
        return read_record(self.results / study / "stamp.json")

    def fitted_at(self, study: str) -> float:
        return (self.results / study / "stamp.json").stat().st_mtime

    def _is_current(self, study: str, record: Mapping[str, Any]) -> bool:
        return record.get("stamp") == self.stamp(study)

    # Out of date, whatever the files' dates say

    def has_stale_environments(self, study: str) -> bool:
        record = read_record(self.results / study / "environments.json")
        is_stale = bool(record) and not self._is_current(study, record)
        return is_stale or (self._may_read_anything(study) and self.settings.play != "none")

    def has_stale_tables(self, study: str) -> bool:
        record = self.record(study)
        return (
            not self._is_current(study, record)
            or record["wording"] != wording_of(self.study(study))
            or record["restored"] == self.is_played(study)
            or bool(self.gaps(study))  # or Snakemake would exit 0 over tables that lack a learner
        )

    def has_untracked_tables(self) -> bool:
        return any(
            self.changes_since_tracked(study)
            or read_record(TRACKED / study / "stamp.json")["wording"]
            != wording_of(self.study(study))
            for study in self.to_track
        )

    @staticmethod
    def differs(built: Path, published: Path) -> bool:
        both_exist = built.is_file() and published.is_file()
        return not (both_exist and filecmp.cmp(built, published, shallow=False))

    def gaps(self, study: str) -> str:
        """Say which learners a study's tables lack because they passed a limit, if any."""
        file = self.results / study / "left_out.csv"
        if not file.is_file() or file.read_bytes().count(b"\n") < 2:  # pandas is slow to import
            return ""
        from corral.data.tables import read_table
        from corral.report.wording import left_out

        return f"{self.files[study]}: {left_out(read_table(file))}."

    # The jobs of a study

    def shards(self, study: str) -> int:
        if not self.preset.compiled:
            return 1
        by_cost = math.ceil(rounds_of(self.study(study)) / ROUNDS_PER_JOB)
        learners = self.study(study).learners
        cells = sum(len(self.study(study).horizons_of(each)) for each in learners)
        return max(1, min(cells, self.settings.jobs_of.get(study, by_cost)))

    def runs(self, study: str) -> list[Path]:
        count = self.shards(study)
        return [self.results / study / "runs" / f"{i + 1}-of-{count}.json" for i in range(count)]

    def builds(self, study: str) -> list[Path]:
        if not self.preset.compiled:
            return []
        groups = self.settings.compile_together.items()
        return [self.results / "builds" / f"{name}.txt" for name, each in groups if study in each]

    def megabytes(self, study: str) -> int:
        data = sum(file.stat().st_size for file in self.study(study).environment.files())
        return 2000 + MEMORY_PER_BYTE * data // 2**20

    def minutes(self, study: str) -> int:
        return 60 + rounds_of(self.study(study)) // (ROUNDS_PER_MINUTE * self.shards(study))

    def tables(self, studies: Iterable[str], names: Iterable[str] = TABLES) -> list[Path]:
        return [self.results / study / f"{name}.csv" for study in studies for name in names]

    # What is wanted

    def checks(self) -> list[Path]:
        """List the files behind the table of claims.

        A partial run takes those of the other studies from the tracked tables.
        """
        files = {study: self.results / study / "checks.csv" for study in self.studies}
        if self.is_partial and self.tracks_tables:
            for study in self.usual:
                if (TRACKED / study / "checks.csv").is_file():
                    files.setdefault(study, TRACKED / study / "checks.csv")
        return [files[study] for study in self.files if study in files]

    def figure_inputs(self, figure: str) -> list[Path]:
        return self.tables(self.figures[figure].studies) or [self.built / "claims.csv"]

    def notebook_parameters(self, figure: str) -> dict[str, Any]:
        shown = self.figures[figure]
        where = {"results": str(self.results), "figure": str(self.built / figure)}
        if not shown.studies:
            where["table"] = str(self.built / "claims.csv")
        return where | {"studies": shown.studies} | shown.parameters

    def pictures(self, figures: Iterable[str], published: bool = False) -> list[Path]:
        folder = self.figure_folder if published else self.built
        return [folder / f"{name}.png" for name in figures]

    @property
    def has_article(self) -> bool:
        return ARTICLE.is_file() and not self.is_partial

    @property
    def publishes(self) -> bool:
        """Whether this run may replace tracked figures and verdicts, which must be of one run."""
        return self.is_as_published or not self.is_in_place or not self.is_partial

    def published(self) -> list[Path]:
        if not self.publishes:
            return []
        article = [self.results / "article.pdf"] if self.has_article else []
        return [self.results / "claims.csv", *article, *self.pictures(self.drawn, published=True)]

    @property
    def to_track(self) -> list[str]:
        return self.studies if self.tracks_tables else []

    def pages(self) -> list[Path]:
        """Return the Markdown pages that hold generated tables."""
        if self.is_partial or not self.tracks_tables:
            return []
        return [Path("README.md"), *sorted(Path("docs").glob("*.md"))]

    def talk_pictures(self) -> list[Path]:
        """List the pictures that show a claim of the talk, and need no other study."""
        studies = self.studies_with_claims(TALK)
        claims = {
            name
            for study in studies
            for name, claim in self.study(study).claims.items()
            if claim.source == TALK
        }
        shown = {topic.figure for topic in self.settings.topics if claims & set(topic.claims)}
        names = [
            name
            for name in self.drawn
            if name in shown and set(self.figures[name].studies) <= set(studies)
        ]
        return self.pictures(names, published=self.is_as_published or not self.is_in_place)

    def protect_inputs(self) -> None:
        """Refuse a study whose data lie where the workflow writes."""
        shared = [self.results / name for name in ("claims.csv", "costs.csv", "talk.csv")]
        folders = [self.built.resolve(), *((TRACKED / each).resolve() for each in self.available)]
        written = {each.resolve() for each in (*shared, *self.tables(self.available))}
        for name in self.available:
            for file in map(Path.resolve, self.study(name).inputs):
                if file in written or file.parent in folders:
                    raise UserError(f"{file}: is an input of {name}, and the workflow writes there")

    @staticmethod
    def any_of(names: Iterable[str]) -> str:
        return "|".join(map(re.escape, names)) or "(?!)"

    @staticmethod
    def code(*patterns: str) -> list[str]:
        """List the package's files that match `patterns`, and all that they import."""
        return [os.path.relpath(file) for file in code_files(*sources.in_package(*patterns))]
