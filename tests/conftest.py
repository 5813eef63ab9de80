import pytest
import yaml
from helpers import SMALL_STUDY
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def study_file(tmp_path):
    """Write the small study, with the given keys replaced."""

    def write(name="study", **changes):
        file = tmp_path / f"{name}.yaml"
        file.write_text(yaml.safe_dump(SMALL_STUDY | changes, sort_keys=False))
        return file

    return write
