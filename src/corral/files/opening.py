"""Opening a text file that may be compressed, within the limit on its size."""

import bz2
import gzip
import hashlib
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from corral.core.errors import UserError
from corral.core.limits import MAX_CSV_BYTES


def _only_member(file: Path, mode: str) -> IO[bytes]:
    with zipfile.ZipFile(file) as archive:
        names = [
            name for name in archive.namelist() if not name.endswith("/") and "__MACOSX" not in name
        ]
        if len(names) != 1:
            raise UserError(f"{file}: holds {len(names)} files; unpack the one that you want")
        return archive.open(names[0])


OPENERS: dict[str, Any] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zip": _only_member,
}


@contextmanager
def _unpacked(file: Path) -> Iterator[IO[bytes]]:
    try:
        with OPENERS.get(file.suffix.lower(), open)(file, "rb") as stream:
            yield stream
    except UnicodeDecodeError:
        raise UserError(f"{file}: is not UTF-8 text; save it as CSV UTF-8") from None
    except (
        OSError,
        EOFError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
        lzma.LZMAError,
    ) as error:
        if isinstance(error, OSError) and error.filename:
            raise
        raise UserError(f"{file}: could not be unpacked: {error}") from None


def content_of(file: Path) -> bytes:
    """A hash of the file, since its date and size can both survive an edit."""
    content, size = hashlib.sha256(), 0
    with _unpacked(file) as stream:
        while block := stream.read(2**20):
            content.update(block)
            if (size := size + len(block)) > MAX_CSV_BYTES:
                limit = f"{MAX_CSV_BYTES >> 20} MB" + (
                    ", once unpacked" * (file.suffix.lower() in OPENERS)
                )
                raise UserError(f"{file}: is larger than the limit of {limit}")
    return content.digest()


@contextmanager
def as_text(file: Path) -> Iterator[IO[str]]:
    content_of(file)  # refuses a large file before any of it is held
    with _unpacked(file) as stream:
        yield io.TextIOWrapper(stream, "utf-8-sig")
