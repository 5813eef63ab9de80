"""Reading a study file."""

from pathlib import Path
from typing import Any

import yaml

from corral.core.errors import UserError
from corral.core.limits import MAX_STUDY_BYTES
from corral.core.schema import FOLDER, in_file, unknown
from corral.core.sources import PACKAGE
from corral.spec.study import Study
from corral.spec.validation import validate


class _Loader(yaml.SafeLoader):
    """Keeps keys as they were typed, and refuses a repeated one where YAML would keep the last."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    problem = f"the key {key.value!r} appears twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
                key.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


def read_yaml(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > MAX_STUDY_BYTES:
            raise UserError(f"{file}: is larger than the limit of {MAX_STUDY_BYTES:,} bytes")
        data = yaml.load(file.read_bytes(), _Loader)
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise UserError(f"{file}: {line}{error.problem}") from None
    except yaml.YAMLError:
        raise UserError(f"{file}: is not UTF-8 text; save it as UTF-8") from None
    if not isinstance(data, dict):
        raise UserError(f"{file}: should hold keys and values, such as 'runs: 64'")
    return data


def load_study(file: Path, **overrides: Any) -> Study:
    """The study in `file`, fully checked, with `overrides` in place of its own keys."""
    before = FOLDER.set(file.parent)
    try:
        with in_file(file):
            study = Study.model_validate(read_yaml(file) | overrides)
            validate(study)
    finally:
        FOLDER.reset(before)
    return study


def bundled_studies() -> dict[str, Path]:
    """The project's own studies, which an installed package carries."""
    return {file.stem: file for file in sorted((PACKAGE / "bundled").glob("*.yaml"))}


def find_study(name: str) -> Path:
    """A study file, or else the bundled study of that name."""
    if Path(name).is_file() or Path(name).suffix or Path(name).name != name:
        return Path(name)
    if name not in bundled_studies():
        raise UserError(
            f"{name}: is not a file, and is an {unknown('study', name, bundled_studies())}"
        )
    return bundled_studies()[name]
