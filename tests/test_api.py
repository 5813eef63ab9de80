import json
import pickle
import random
import textwrap

import numpy as np
import pandas as pd
import pytest
from helpers import SMALL_STUDY, in_a_kernel, run

import corral
from corral.data.tables import read_table

pytestmark = pytest.mark.slow


class Drifter:
    def __init__(self, arms, rng, seen=None, pull=None):
        self.arms, self.rng, self.seen = arms, rng, seen

    def propose(self, context):
        if self.seen is not None:
            self.seen.append(context)
            return int(len(self.seen) > 256)
        return self.rng.integers(self.arms)

    def update(self, feedback):
        pass


def with_base(base):
    return SMALL_STUDY | {"base_sets": {"band": [base]}, "masters": {}}


def test_a_dict_a_path_and_the_command_give_the_same_tables(study_file, monkeypatch, tmp_path):
    claims = {
        "c": {"statement": "s", "checks": [{"kind": "rate", "learner": "corral", "predicted": 1}]}
    }
    file = study_file(claims=claims)
    run(file)
    monkeypatch.setenv("CORRAL_STORE", str(tmp_path / "another"))
    for results in corral.run(file, jobs=2), corral.run(SMALL_STUDY | {"claims": claims}):
        for name in "regret", "summary", "fits", "claims":
            written = read_table(file.with_suffix("") / f"{name}.csv").dropna(axis=1, how="all")
            pd.testing.assert_frame_equal(
                getattr(results, name)[list(written)], written, check_dtype=False
            )
    assert "raw slope" in repr(results)
    assert pickle.loads(pickle.dumps(results)).regret.equals(results.regret)


def test_a_bundled_name_runs_at_other_sizes_and_writes_only_if_asked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    results = corral.run("easy", runs=2, horizons=np.array([100, 200]), seed=5)
    assert set(results.regret["horizon"]) == {100, 200}
    assert set(results.regret["run"]) == {0, 1}
    assert results.fits.empty
    assert not list(tmp_path.iterdir())
    other = corral.run("easy", out="here", runs=2, horizons=[100, 200])
    assert not other.regret.equals(results.regret)
    assert {file.name for file in other.files} == {
        file.name for file in tmp_path.glob("here/[!.]*")
    }


def test_a_class_gives_the_numbers_of_its_file_on_any_cores():
    here = corral.run(with_base({"kind": Drifter})).regret
    assert here["regret"].nunique() > 6
    assert here.equals(corral.run(with_base({"kind": Drifter}), jobs=2).regret)
    assert here.equals(corral.run(with_base({"kind": f"{__file__}:Drifter"})).regret)


def test_an_object_among_the_options_is_neither_shared_nor_a_source_of_chance():
    seen = []
    assert not corral.run(with_base({"kind": Drifter, "seen": seen})).regret["regret"].any()
    assert not seen
    pulls = [lambda: None for _ in range(2)]  # at two addresses
    first, second = (corral.run(with_base({"kind": Drifter, "pull": each})) for each in pulls)
    assert first.regret.equals(second.regret)


def test_the_callers_global_generator_is_left_alone():
    before = random.getstate()
    corral.run(with_base({"kind": Drifter}))
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((SMALL_STUDY | {"rnus": 3},), "the study: rnus: unknown key 'rnus'; did you mean 'runs'"),
        ((with_base({"kind": Drifter(2, None)}),), r"band\[0\].kind: should be a kind's name"),
        ((with_base({"kind": dict}),), "dict needs a method called propose"),
        ((SMALL_STUDY, 0), "jobs should be a whole number"),
        (([SMALL_STUDY],), "a study is a path, a bundled name or a dict, not list"),
    ],
)
def test_a_fault_is_a_value_error_that_names_it(arguments, words):
    with pytest.raises(ValueError, match=words):
        corral.run(*arguments)


def test_a_notebooks_compiled_class_runs_on_two_cores_and_sees_each_edit(tmp_path):
    cells = [
        f"""
        import corral
        ARM = 0
        @corral.compiled
        def choice(): return ARM
        @corral.compiled
        class Mine:
            def propose(self, context): return choice()
            def update(self, feedback): pass
        def regret(jobs):
            study = {SMALL_STUDY | {"horizons": [100], "masters": {}}}
            study["base_sets"] = {{"band": [{{"kind": Mine}}]}}
            return round(corral.run(study, jobs).summary["mean"][0])
        """,
        "found = [regret(1)]; ARM = 2; found += [regret(1)]",
        """
        @corral.compiled
        class Mine:
            def propose(self, context): return 1 if type(self) is None else 0
            def update(self, feedback): pass
        try:
            regret(2)
        except ValueError as error:  # so it was still marked when it reached the worker
            found.append("could not be compiled" in str(error))
        print(found)
        """,
    ]
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}}
    notebook["cells"] = [cell | {"source": textwrap.dedent(each)} for each in cells]
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook))
    done = json.dumps(in_a_kernel(tmp_path / "mine.ipynb"))
    assert "[0, 60, True]" in done
    assert "0%|" in done
