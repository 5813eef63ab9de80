"""The two ways in which a column's cells are held: as packed text, or with a declared type."""

import itertools
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # loading a study should not wait for pandas
    import pandas as pd


class PackedCells:
    """The cells of a text file's column. A string for each would take four times the memory."""

    def __init__(self) -> None:
        self.packed = bytearray()

    def extend(self, cells: Iterable[str]) -> None:
        self.packed += "\0".join([*cells, ""]).encode()

    def tolist(self) -> list[str]:
        return self.packed.decode().split("\0")[:-1]

    def __getitem__(self, kept: Iterable[bool]) -> "PackedCells":
        part = PackedCells()
        part.extend(itertools.compress(self.tolist(), kept))
        return part


@dataclass(frozen=True)
class TypedCells:
    """A column of a DataFrame or of a Parquet file, which says whether it holds numbers."""

    series: "pd.Series[Any]"

    @property
    def holds_numbers(self) -> bool:
        from pandas.api.types import infer_dtype

        return infer_dtype(self.series) in ("integer", "floating", "mixed-integer-float", "decimal")

    def tolist(self) -> list[str]:
        """Return the cells as a text file would hold them."""
        cells = zip(self.series.tolist(), self.series.isna().tolist(), strict=True)
        return [
            "" if gap else unicodedata.normalize("NFC", str(each).strip()) for each, gap in cells
        ]

    def __getitem__(self, kept: Any) -> "TypedCells":
        return TypedCells(self.series[kept])
