import pytest
import yaml
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SMALL_STUDY = {
    "seed": 0,
    "runs": 4,
    "horizons": [64, 128, 256],
    "environment": {"kind": "bernoulli", "losses": [0.2, 0.5, 0.8]},
    "base_sets": {"arms": [{"kind": "fixed", "arm": arm} for arm in range(3)]},
    "masters": {"corral": {"kind": "corral", "eta": {"scale": 1, "power": "-1/2"}}},
}


@pytest.fixture
def study_file(tmp_path):
    """Write the small study, with the given keys replaced."""

    def write(name="study", **changes):
        file = tmp_path / f"{name}.yaml"
        file.write_text(yaml.safe_dump(SMALL_STUDY | changes, sort_keys=False))
        return file

    return write
