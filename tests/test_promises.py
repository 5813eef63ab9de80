"""What users wrote or stored with the release 97b4c54 still works. It made these samples."""

import io
import pickle
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import corral
from common.notebooks import execute
from corral.cli import main
from corral.data.tables import read_table
from corral.study.loading import bundled_studies, load_study

RELEASED = Path(__file__).parent / "data" / "released"
STUDIES = sorted((RELEASED / "studies").glob("*.yaml"))


pytestmark = pytest.mark.usefixtures("interpreted")


@pytest.fixture
def saved():
    return pickle.loads((RELEASED / "objects.pickle").read_bytes())


def test_a_saved_master_over_every_base_goes_on_as_it_would_have(saved):
    master, actions = saved["master"], ""
    for t in range(100, 200):
        actions += str(action := master.propose(t % 2))
        master.update(float(action != t % 2))
    assert actions == (RELEASED / "next_actions.txt").read_text().strip()


def test_other_pickles_open_as_todays_classes(saved):
    assert type(saved["feedback"]) is corral.Feedback
    assert saved["fit"] == corral.Fit(0.5, 0.4, 0.6)
    names = "compiled", "log_barrier_step", "make_base", "fit_exponent"
    assert saved["functions"] == [getattr(corral, name) for name in names]
    assert saved["over coba"].rounds == 100
    assert saved["over coba"].propose(np.array([1.0, 0.0])) in (0, 1)
    action, probability = saved["coba learner"].predict(None, ["a", "b"])
    saved["coba learner"].learn(None, action, 1.0, probability)


@pytest.mark.slow
def test_a_study_gives_its_old_numbers_into_its_old_folder(tmp_path):
    folder = shutil.copytree(RELEASED / "results", tmp_path / "results")
    assert main(["run", str(RELEASED / "study.yaml"), "--out", str(folder), "--jobs", "1"]) == 0
    for file in (RELEASED / "results").iterdir():
        old, new = read_table(file), read_table(folder / file.name)
        assert list(new)[: len(list(old))] == list(old)
        # Intervals now cover the pick of the worst instance, so they may be wider.
        kept = [name for name in old if not name.endswith(("low", "high", "margin"))]
        pd.testing.assert_frame_equal(new[kept], old[kept], rtol=1e-9)


def test_a_labelled_file_gives_its_old_regrets():
    study = Path(__file__).parents[1] / "examples" / "own_data.yaml"
    found = corral.run(study, runs=2, horizons=[300]).regret
    assert list(found["regret"]) == list(read_table(RELEASED / "own_data_regret.csv")["regret"])


@pytest.mark.parametrize("file", STUDIES, ids=lambda file: file.stem)
def test_a_bundled_study_still_loads_and_its_name_still_works(file):
    assert load_study(file).learners
    assert file.stem in bundled_studies()


def test_an_old_table_gives_its_old_fits(capsys):
    assert main(["fit", str(RELEASED / "results" / "regret.csv"), "--json"]) == 0
    found = pd.read_json(io.StringIO(capsys.readouterr().out))
    old = read_table(RELEASED / "results" / "fits.csv")
    assert list(found["exponent"]) == pytest.approx(list(old["exponent"]), nan_ok=True)


@pytest.mark.slow
def test_todays_notebook_draws_old_tables(tmp_path):
    notebook = Path(__file__).parents[1] / "notebooks" / "regret.ipynb"
    given = {"results": str(RELEASED), "studies": ["results"], "figure": str(tmp_path / "figure")}
    execute(notebook, tmp_path / "executed.ipynb", given)
    assert (tmp_path / "figure.png").read_bytes().startswith(b"\x89PNG")
