"""A user's labelled CSV file as a contextual bandit."""

import functools
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from corral.core.errors import UserError
from corral.core.protocols import Floats
from corral.core.schema import Invalid, find_file, unknown
from corral.environments.instance import Family, Instance
from corral.environments.labelled import classification, mistakes
from corral.files.features import classes, features
from corral.files.sheets import column_key, content_of, read_sheet


class Csv(Family):
    """The rows of the file `path`, whose column `label` holds their classes.

    Other columns are features: numbers are standardised, and text is one-hot. A constant is
    added, and each row is scaled to unit norm.
    """

    path: Annotated[Path, AfterValidator(find_file)]
    label: str
    ignore: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()  # columns of numbers that are only names
    decimal: Literal[".", ","] = "."
    case: Literal["fold", "keep"] | None = None

    def files(self) -> list[Path]:
        return [self.path]

    def instances(self, horizon: int) -> list[Instance]:
        try:
            return [classification("csv", *_load(self, content_of(self.path)), horizon)]
        except UserError as error:
            raise Invalid(str(error), "path") from None


@functools.lru_cache(maxsize=2)
def _load(spec: Csv, content: bytes) -> tuple[Floats, Floats]:
    sheet = read_sheet(spec.path, [spec.label], spec.decimal)
    for key, names in ("ignore", spec.ignore), ("categorical", spec.categorical):
        for name in map(column_key, names):
            if name not in sheet.names:
                raise Invalid(unknown("column", name, sheet.names), key)
    label, categorical = column_key(spec.label), set(map(column_key, spec.categorical))
    losses = mistakes(classes(sheet, label, spec.case))
    return features(sheet, {label, *map(column_key, spec.ignore)}, categorical, spec.case), losses
