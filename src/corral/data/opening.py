"""Opening a user's file as text, within a limit on its size, whatever it is packed in."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING

from corral.core.errors import UserError
from corral.core.limits import MAX_CSV_BYTES

if TYPE_CHECKING:  # loading a study should not wait for pandas
    import pandas as pd

PARQUET = ".parquet", ".pq"
EXCEL = ".xlsx", ".xlsm"
ARCHIVES = {".tar", ".tgz", ".tbz2", ".txz", ".7z", ".rar", ".zst", ".zstd", ".lz4", ".br"}
NOT_TEXT = "is not UTF-8 text; save it as CSV UTF-8"


@contextmanager
def as_text(file: Path, most: int | None = None) -> Iterator[IO[str]]:
    """Open a file of at most `most` bytes as text. An Excel workbook is turned into CSV."""
    content_of(file, most)  # refuses a large or damaged file before any of it is held
    if file.suffix.casefold() in EXCEL:
        yield io.StringIO(_as_csv(file, most or MAX_CSV_BYTES))
        return
    with file.open("rb") as stored, io.TextIOWrapper(_unpacked(file, stored), "utf-8-sig") as text:
        try:
            yield text
        except UnicodeDecodeError:
            raise UserError(f"{file}: {NOT_TEXT}") from None


def read_parquet(file: Path, most_bytes: int | None, most_cells: int) -> "pd.DataFrame":
    import pandas as pd

    content_of(file, most_bytes)
    with _reading_with("pyarrow", file):
        from pyarrow import parquet

        shape = parquet.read_metadata(file)
        if shape.num_rows * shape.num_columns > most_cells:
            raise UserError(f"{file}: has more cells than the limit of {most_cells:,}")
        return pd.read_parquet(file)


def content_of(file: Path, most: int | None = None) -> bytes:
    """Hash a file's unpacked bytes, and refuse it if it has more than `most`.

    Its date and size would not do as a name, since both can survive an edit.
    """
    most = most or MAX_CSV_BYTES
    content, size = hashlib.sha256(), 0
    with file.open("rb") as stored:
        try:
            stream = _unpacked(file, stored)
            while size <= most and (block := stream.read(2**20)):
                content.update(block)
                size += len(block)
        except UserError:
            raise
        except Exception as error:  # each decompressor has errors of its own
            raise UserError(f"{file}: could not be unpacked: {error}") from None
    if size > most:
        limit = f"{most >> 20} MB"
        if stream is not stored:
            limit += ", once unpacked"
        raise UserError(f"{file}: is larger than the limit of {limit}")
    return content.digest()


@contextmanager
def _reading_with(package: str, file: Path) -> Iterator[None]:
    """Turn the errors of a package that reads a format into messages for the user."""
    try:
        yield
    except ImportError:
        raise UserError(f"{file}: this format needs a package: pip install {package}") from None
    except (UserError, FileNotFoundError):
        raise
    except Exception as error:  # each reader has errors of its own
        raise UserError(f"{file}: could not be read: {error}") from None


def _unpacked(file: Path, stored: IO[bytes]) -> IO[bytes]:
    import fsspec  # here, so that a study with no CSV file does not wait for it

    kind = fsspec.utils.infer_compression(file.name)
    inner = Path(file.stem if kind else file.name).suffix.casefold()
    if inner in ARCHIVES or (kind and inner in (*PARQUET, *EXCEL)):
        raise UserError(f"{file}: is packed in a way that is not read; unpack it first")
    member = {"filename": _only_file_in_zip(file)} if kind == "zip" else {}
    stream: IO[bytes] = fsspec.compression.compr[kind](stored, mode="r", **member)
    return stream


def _only_file_in_zip(file: Path) -> str:
    """Name the one file in an archive. fsspec would take the first of several without a word."""
    with zipfile.ZipFile(file) as archive:
        entries = archive.namelist()
    names = [name for name in entries if not name.endswith("/") and "__MACOSX" not in name]
    if len(names) != 1:
        raise UserError(f"{file}: holds {len(names)} files; unpack the one that you want")
    return names[0]


def _as_csv(file: Path, most: int) -> str:
    """Convert a workbook to CSV, so that titles, empty rows and bad cells are read alike."""
    import pandas as pd

    with _reading_with("openpyxl", file):
        with zipfile.ZipFile(file) as archive:
            if sum(each.file_size for each in archive.infolist()) > most:
                raise UserError(
                    f"{file}: is larger than the limit of {most >> 20} MB, once unpacked"
                )
        sheets = pd.read_excel(file, None, header=None, dtype=str, keep_default_na=False)
    filled = [name for name, sheet in sheets.items() if sheet.size]
    if len(filled) != 1:
        raise UserError(
            f"{file}: has {len(filled)} sheets with cells; save one in a file of its own"
        )
    return sheets[filled[0]].to_csv(index=False, header=False)
