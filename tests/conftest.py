import pytest
import yaml
from helpers import SMALL_STUDY
from hypothesis import settings
from hypothesis.internal.conjecture import providers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# Hypothesis would also draw the constants of whichever modules earlier tests have imported.
providers._get_local_constants = providers.Constants


@pytest.fixture
def study_file(tmp_path):
    """Write the small study, with the given keys replaced."""

    def write(name="study", **changes):
        file = tmp_path / f"{name}.yaml"
        file.write_text(yaml.safe_dump(SMALL_STUDY | changes, sort_keys=False))
        return file

    return write


@pytest.fixture
def no_figures(monkeypatch):
    """Drawing takes most of the time of a small study."""
    monkeypatch.setattr("corral.report.study_files._draw", lambda *_: None)


@pytest.fixture
def interpreted(request, monkeypatch):
    """A small study ends sooner than its compilation would."""
    if "compiling" not in request.fixturenames:
        import numba  # noqa: F401 (it reads the variable when it is imported, and would stay off)

        monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")


@pytest.fixture
def compiling():
    """For a test that has to compile, in a file where the others are interpreted."""
