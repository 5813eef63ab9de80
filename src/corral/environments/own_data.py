"""A user's labelled CSV file as a contextual bandit."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator

from corral.core.errors import UserError
from corral.core.protocols import Floats
from corral.core.schema import Invalid, find_file, unknown
from corral.data.columns import MISSING
from corral.data.features import Encoding, SizeCheck
from corral.data.headers import column_key
from corral.data.opening import content_of
from corral.data.sanity_checks import SAY_NO_HEADER, refuse_a_log, refuse_data_as_header
from corral.data.sheets import Sheet, read_sheet
from corral.environments.instance import Family, TableInstance
from corral.environments.labelled import classification, in_standard_order, mistakes, one_pass


class Loaded(NamedTuple):
    features: Floats
    losses: Floats
    notes: list[str]
    classes: list[str]


_LAST_LOADED: dict[tuple["Csv", bytes], Loaded] = {}


class Csv(Family):
    """The rows of the file `path`, whose column `label` holds their classes.

    Other columns are features. A column is given by its name, or by its number from 1.
    """

    path: Annotated[Path, AfterValidator(find_file)]
    label: str
    header: bool = True
    ignore: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()  # columns of numbers that are only names
    missing: tuple[str, ...] = MISSING
    drop_incomplete: bool = False
    decimal: Literal[".", ","] | None = None
    case: Literal["fold", "keep"] | None = None
    one_pass: bool = False  # in place of drawing rows with replacement

    def files(self) -> list[Path]:
        return [self.path]

    def notes(self) -> list[str]:
        return [f"{self.path.name}: {note}." for note in self._loaded().notes]

    def classes(self) -> list[str]:
        """List the names of the classes, in the order of the arms."""
        return self._loaded().classes

    def instances(self, horizon: int, check_size: SizeCheck | None = None) -> list[TableInstance]:
        make = one_pass if self.one_pass else classification
        loaded = self._loaded(check_size)
        return [make("csv", loaded.features, loaded.losses, horizon)]

    def _loaded(self, check_size: SizeCheck | None = None) -> Loaded:
        try:
            if (key := (self, content_of(self.path))) not in _LAST_LOADED:
                _LAST_LOADED.clear()
                _LAST_LOADED[key] = _load(self, check_size)
            return _LAST_LOADED[key]
        except UserError as error:
            raise Invalid(str(error), "path") from None


def _load(spec: Csv, check_size: SizeCheck | None) -> Loaded:
    sheet = read_sheet(spec.path, [spec.label], spec.decimal, spec.header, SAY_NO_HEADER)
    (label,) = _columns(sheet, "label", (spec.label,))
    if spec.header:
        refuse_data_as_header(sheet, label, by_number=column_key(spec.label) != label)
    ignore = _columns(sheet, "ignore", spec.ignore)
    refuse_a_log(sheet, label, ignore)
    categorical = _columns(sheet, "categorical", spec.categorical)
    encoding = Encoding(
        label, ignore, categorical, spec.case, spec.missing, spec.drop_incomplete, spec.one_pass
    )
    features, classes, notes, names = encoding.encode(sheet, check_size)
    del sheet
    if spec.one_pass:
        features, classes = in_standard_order(features, classes)
    return Loaded(features, mistakes(classes), notes, names)


def _columns(sheet: Sheet, key: str, given: tuple[str, ...]) -> set[str]:
    for column in given:
        if sheet.find(column) is None:
            raise Invalid(unknown("column", column_key(column), sheet.names), key)
    return {str(sheet.find(column)) for column in given}
