"""The instances of one horizon as a small file, which only the workflow's own jobs read."""

import gzip
import pickle
from pathlib import Path

from corral.environments.instance import Instance


def save(instances: list[Instance], file: Path) -> None:
    file.write_bytes(gzip.compress(pickle.dumps(instances), compresslevel=1, mtime=0))


def load(file: Path) -> list[Instance]:
    return list(pickle.loads(gzip.decompress(file.read_bytes())))
