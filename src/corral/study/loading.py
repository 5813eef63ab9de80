"""Reading a study from a file, a bundled name or a dictionary."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from corral.core.errors import UserError
from corral.core.limits import MAX_STUDY_BYTES
from corral.core.schema import FOLDER, GROUPED, Dotted, Invalid, find_file, in_file, unknown, within
from corral.core.sources import PACKAGE
from corral.study.presets import resized
from corral.study.schema import Study
from corral.study.validation import give_warnings, validate
from corral.user_code import importing

# A wheel carries the studies inside the package. A checkout has them where the workflow does.
BUNDLED = PACKAGE / "bundled"
if not BUNDLED.is_dir():
    BUNDLED = PACKAGE.parents[1] / "config" / "studies"

SUFFIXES = ".yaml", ".yml"
Source = Path | Mapping[str, Any]


class _Loader(yaml.SafeLoader):
    """A YAML loader that keeps keys as they were typed, and refuses a repeated key."""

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

    def construct_sequence(self, node: yaml.SequenceNode, deep: bool = False) -> Any:
        """Refuse thousands separators in a list.

        YAML reads [4,096, 16,384] as four numbers. [100,200,400] is plainly three, and passes.
        """
        pairs = list(itertools.pairwise(node.value)) if node.flow_style else []
        tight = [pair for pair in pairs if pair[1].start_mark.index == pair[0].end_mark.index + 1]
        for first, second in tight:
            joined = f"{first.value},{second.value}"
            if re.fullmatch(r"\d{1,3},\d{3}", joined) and (
                len(tight) < len(pairs) or second.value[0] == "0"
            ):
                problem = f"a comma separates the items of a list, so write {joined} without one"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=first.start_mark)
        return super().construct_sequence(node, deep)

    def construct_number(self, node: yaml.ScalarNode) -> Any:
        """Read a number in base 10. YAML would read 0100 in base 8, and 1:30 in base 60."""
        if ":" in node.value:
            return node.value
        if re.fullmatch(r"[-+]?[\d_]+", node.value):
            return int(node.value.replace("_", ""))
        if node.tag.endswith("int"):
            return self.construct_yaml_int(node)
        return (Dotted if GROUPED.fullmatch(node.value) else float)(self.construct_yaml_float(node))


for _tag in "int", "float":
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.construct_number)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def read_yaml(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > MAX_STUDY_BYTES:
            raise UserError(f"{file}: is larger than the limit of {MAX_STUDY_BYTES:,} bytes")
        return parse_yaml(file.read_bytes(), file)
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from None


def parse_yaml(text: str | bytes, source: object) -> dict[str, Any]:
    try:
        data = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise UserError(f"{source}: {line}{error.problem}") from None
    except yaml.YAMLError:
        raise UserError(f"{source}: is not UTF-8 text; save it as UTF-8") from None
    if not isinstance(data, dict):
        raise UserError(f"{source}: should hold keys and values, such as 'runs: 64'")
    return data


def read_study(source: Source) -> tuple[dict[str, Any], list[Path]]:
    """Return a study's keys, laid over those that it includes, and the files that were read."""
    own = read_yaml(source) if isinstance(source, Path) else dict(source)
    files = [source] if isinstance(source, Path) else []
    names = own.pop("include", [])
    if not isinstance(names, list | tuple):
        names = [names]
    shared: dict[str, Any] = {}
    with within("include"):
        for name in names:
            if not isinstance(name, str | Path):
                raise Invalid("should be a file's name, or a list of them")
            files.append(find_file(name, fallback=BUNDLED))
            shared |= read_yaml(files[-1])
            if "include" in shared:
                raise Invalid(f"{name} cannot include files in its turn")
    return shared | own, files


def load_study(
    source: Source,
    resize: Mapping[str, Any] = {},
    warn: bool = True,
    validated: bool = True,
    **overrides: Any,
) -> Study:
    """Load and check a study, with `overrides` and `resize` in place of its own keys.

    What does not fit the sizes in `resize` is left out, and is not a fault.
    """
    with reading(source) as (written, files):
        study = Study.model_validate(written | overrides | dict(resize))
        if resize:
            study = resized(study, written.get("horizons"), warn)
        if validated:
            validate(study)
        if warn:
            give_warnings(study)
    study.inputs.extend([*files, *study.environment.files(), *importing.loaded_files()])
    vars(study)["is_as_written"] = not (resize or overrides)
    return study


@contextmanager
def reading(source: Source) -> Iterator[tuple[dict[str, Any], list[Path]]]:
    """Yield what `read_study` returns.

    Inside the block, files are found beside the study, and an error names the study.
    """
    importing.forget()
    before = FOLDER.set(source.parent if isinstance(source, Path) else None)
    try:
        with in_file(source if isinstance(source, Path) else "the study"):
            yield read_study(source)
    finally:
        FOLDER.reset(before)


def bundled_studies() -> dict[str, Path]:
    """Return the file of each of the project's own studies, which an installed package carries."""
    return {file.stem: file for file in study_files_in(BUNDLED)}


def study_files_in(folder: Path) -> list[Path]:
    """List a folder's YAML files, but for those in which a study keeps its worst cases."""
    files = [file for file in sorted(folder.glob("[!.]*")) if file.suffix.lower() in SUFFIXES]
    return [file for file in files if not re.search(rb"^cases:", file.read_bytes(), re.MULTILINE)]


def find_study(name: str) -> Path:
    """Return the study file at this path, or else the bundled study of this name."""
    if Path(name).is_file() or Path(name).suffix or Path(name).name != name:
        return Path(name)
    if name not in bundled_studies():
        raise UserError(
            f"{name}: is not a file, and is an {unknown('study', name, bundled_studies())}"
        )
    return bundled_studies()[name]


def named_study(
    study: object, runs: int | str | None, horizons: Iterable[Any] | None, **keys: Any
) -> tuple[str, Study]:
    """Load a study as a user names it, with any value that is not None in place of its own."""
    if not isinstance(study, str | PathLike | Mapping):
        raise UserError(f"a study is a path, a bundled name or a dict, not {type(study).__name__}")
    source = study if isinstance(study, Mapping) else find_study(str(Path(study).expanduser()))
    sizes = {"runs": runs, "horizons": horizons}
    resize = {key: value for key, value in sizes.items() if value is not None}
    overrides = {key: value for key, value in keys.items() if value is not None}
    name = source.stem if isinstance(source, Path) else "study"
    return name, load_study(source, resize, **overrides)
