"""What tells Snakemake that a job is stale, with no help from dates or from its own records.

A job ends by writing a receipt: the digest of all that it depends on, and a hash of its outputs.
Each job also has a flag file among its inputs. Before Snakemake looks at it, the flag is made old
if the receipt is right, and new if it is not. So results stay sound when they are copied, when
.snakemake/ is deleted, and when git puts back a committed figure.
"""

import hashlib
import os
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Job(NamedTuple):
    digest: str
    outputs: Sequence[Path]
    receipt: Path

    @property
    def flag(self) -> Path:
        return self.receipt.with_suffix(".flag")

    def set_flag(self) -> None:
        done = all(file.is_file() for file in (self.receipt, *self.outputs))
        self.flag.parent.mkdir(parents=True, exist_ok=True)
        if done and self.receipt.read_bytes() == _receipt(self.digest, self.outputs):
            self.flag.touch()
            os.utime(self.flag, (0, 0))
        else:
            self.flag.write_text(uuid.uuid4().hex)  # Snakemake also compares a small file's content
            if self.receipt.exists():
                os.utime(self.receipt, (1, 1))  # in case it came from a clock that runs ahead


def sign(digest: str, receipt: str, *outputs: str) -> None:
    Path(receipt).write_bytes(_receipt(digest, list(map(Path, outputs))))


def _receipt(digest: str, outputs: Sequence[Path]) -> bytes:
    content = hashlib.sha256()
    for file in outputs:
        content.update(file.read_bytes())
    return f"{digest} {content.hexdigest()}\n".encode()
