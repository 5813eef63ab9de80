"""The schema of the files in config/."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import Field

from corral.core.errors import UserError
from corral.core.schema import Invalid, Section, Whole, unknown
from corral.study.design import Seed
from corral.study.loading import study_files_in
from corral.study.presets import Preset
from corral.study.sections import SharedFigure, Topic

STUDIES = Path("config", "studies")
NAME = r"\w[\w.\- ]*"  # of a study or a figure


class Settings(Section):
    seed: Seed | None = None
    preset: str = "default"
    studies: list[str] | None = None
    play: Literal["default", "all", "none"] = "default"
    always_played: list[str] = Field(default_factory=list)  # the others may be restored
    on_request: list[str] = Field(default_factory=list)  # these run only if `studies` names them
    self_contained: list[str] = Field(default_factory=list)  # their own classes may be restored
    presets: dict[str, Preset]
    figures: dict[str, SharedFigure] = Field(default_factory=dict)
    figures_on_request: list[str] = Field(default_factory=list)
    opening_figure: str = ""
    topics: list[Topic] = Field(default_factory=list)
    # These two change only how long the work takes.
    compile_together: dict[str, list[str]] = Field(default_factory=dict)
    jobs_of: dict[str, Annotated[Whole, Field(ge=1)]] = Field(default_factory=dict)

    @property
    def claim_order(self) -> list[str]:
        return [claim for topic in self.topics for claim in topic.claims]

    @pydantic.model_validator(mode="before")
    @classmethod
    def _move_keys_into_the_preset(cls, data: Any) -> Any:
        """Move a preset's keys into the chosen preset, so that --config can change any of them."""
        moved = {key: value for key, value in data.items() if key in Preset.model_fields}
        rest = {key: value for key, value in data.items() if key not in moved}
        presets, chosen = rest.get("presets", {}), rest.get("preset", "default")
        if moved and chosen in presets:
            rest["presets"] = {**presets, chosen: {**presets[chosen], **moved}}
        return rest

    @pydantic.field_validator("studies", "always_played", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @pydantic.model_validator(mode="after")
    def _check_preset(self) -> Self:
        if self.preset not in self.presets:
            raise Invalid(unknown("preset", self.preset, self.presets), "preset")
        return self

    def study_files(self) -> dict[str, Path]:
        """Return the file of each study, by name."""
        files: dict[str, Path] = {}
        for file in study_files_in(STUDIES):
            if file.stem in files or not re.fullmatch(NAME, file.stem):
                raise UserError(f"{file}: needs a name of its own, in letters, digits and dashes")
            files[file.stem] = file
        for key in "studies", "always_played":
            for name in getattr(self, key) or ():
                if name not in files:
                    where = f"(a study is a file NAME.yaml in {STUDIES}/)"
                    raise Invalid(f"{unknown('study', name, files)} {where}", key)
        return files
