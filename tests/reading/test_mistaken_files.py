"""Files that could be taken for something else, each with the right reading or its refusal."""

import io
import json

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import corral
from corral.analysis import user_fits
from corral.cli import main
from corral.data.logs import read_log
from corral.environments.own_data import Csv

pytestmark = pytest.mark.usefixtures("interpreted")

PLANS = "id,colour,size,plan\n" + "".join(
    f"{k},{['red', 'blue', 'green'][k % 3]},{k * 7 % 10},{'ab'[k % 2]}\n" for k in range(1, 61)
)
LOG = "x,action,reward,propensity\n" + "".join(
    f"{k / 7},{k % 2},{k % 3 // 2},0.5\n" for k in range(40)
)


@pytest.fixture
def read(tmp_path):
    def call(text, label, name="data.csv", **keys):
        if text is not None:
            (tmp_path / name).write_text(text)
        data = Csv(kind="csv", path=tmp_path / name, label=label, **keys)
        return data.instances(10)[0].features, data.classes(), data.notes()

    return call


@pytest.mark.parametrize("title", ["", "Plans, 4\n", "plan,of May\n"])
@pytest.mark.parametrize("label", ["4", "plan"])
def test_neither_a_row_of_data_nor_a_title_is_taken_for_the_header(read, title, label):
    features, classes, _ = read(title + PLANS, label)
    assert (len(features), classes) == (60, ["a", "b"])


@pytest.mark.parametrize("label", ["spam", "3"])
def test_a_class_may_have_its_column_s_name(read, label):
    features, classes, _ = read("length,links,spam\n3,1,ham\n9,4,spam\n5,0,ham\n", label)
    assert (len(features), classes) == (3, ["ham", "spam"])


@pytest.mark.parametrize(
    "text",
    [
        "win a prize,today,spam\nsee you,at noon,ham\ncall now,free,spam\n",
        "red,round,plum\nred,long,chilli\ngreen,flat,bean\n",
        "ann,?,oslo\nbob,31,rome\neve,45,oslo\n",
    ],
)
def test_a_file_of_text_with_no_header_does_not_lose_its_first_row(read, text):
    with pytest.raises(ValueError, match=r"no header.*set header: false"):
        read(text, "3")
    assert len(read(text, "3", header=False)[0]) == len(read("a,b,c\n" + text, "3")[0]) == 3


@pytest.mark.parametrize("name", ["a.csv.zst", "a.tar.gz", "a.tgz", "a.7z", "a.parquet.gz"])
def test_an_archive_that_is_not_read_is_named_as_one(read, name):
    with pytest.raises(ValueError, match="unpack it first"):
        read(PLANS, "plan", name)


def test_many_columns_with_gaps_share_one_note(read):
    table = pd.DataFrame(np.random.default_rng(0).random((60, 57))).add_prefix("x")
    text = table.mask(np.eye(60, 57, dtype=bool)).assign(kind=[*"ab"] * 30).to_csv(index=False)
    assert read(text, "kind")[2] == [
        "data.csv: filled 57 missing cells of 'x0', 'x1', 'x2' and 54 more with each column's mean."
    ]


@pytest.mark.parametrize("copied", [1200, 100])
def test_one_pass_shows_no_copy_but_keeps_rows_that_are_equal_by_chance(tmp_path, copied):
    def rows_of(table):
        table.to_csv(file := tmp_path / "a.csv", index=False)
        return Csv(kind="csv", path=file, label="kind", one_pass=True).instances(9999)[0].horizon

    draws = np.random.default_rng(0)
    table = pd.DataFrame(draws.normal(size=(300, 3))).add_prefix("x")
    table["kind"] = draws.integers(2, size=300)
    assert rows_of(table.iloc[np.arange(300 + copied) % 300]) == 300
    assert rows_of(table.round()) == 300


def test_columns_that_are_named_by_years_need_the_label_s_name(read):
    text = "2019,2020,kind\n1,2,a\n3,4,b\n"
    with pytest.raises(ValueError, match="give the label by its name"):
        read(text, "3")
    assert len(read(text, "kind")[0]) == 2


NO_TABLE = "is not a plain table; convert it to CSV"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("% iris\n@RELATION iris\n@attribute a real\n@data\n1,2,x\n3,4,y\n", NO_TABLE),
        ("% a long, long comment\n" * 60 + "@relation iris\n@data\n1,x\n3,y\n", NO_TABLE),
        ("+1 1:0.5 3:2\n-1 2:1e-3\n", NO_TABLE),
        ('{"a": 1, "kind": "x"}\n{"a": 2, "kind": "y"}\n', NO_TABLE),
        (json.dumps([{"a": 1, "b": 2, "kind": "x"}] * 3, indent=1), NO_TABLE),
        ("1:0:0.5 | a b\n2:1:0.5 | a c\n", "bandit log; give it to corral advise with no --label"),
        ("a b kind\n1 2 x\n3   y\n5 6 y\n", "line 3 has too few cells"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.parametrize(("label", "header"), [("kind", True), ("1", True), ("2", False)])
def test_a_file_that_is_no_table_is_refused(read, text, words, label, header):
    with pytest.raises(ValueError, match=words):
        read(text, label, header=header)


@pytest.mark.parametrize("label", ["kind", "3"])
def test_a_file_with_no_header_is_refused_with_a_remedy_that_keeps_its_first_row(read, label):
    text = "5.1,3.5,setosa\n4.9,3.0,setosa\n6.3,3.3,virginica\n"
    with pytest.raises(ValueError, match=r"no header.*set header: false"):
        read(text, label)
    assert len(read(text, "3", header=False)[0]) == 3


@pytest.mark.parametrize("label", ["action", "reward"])
def test_a_log_is_not_taken_for_labelled_data(read, label):
    with pytest.raises(ValueError, match="--action action --reward reward --propensity propensity"):
        read(LOG, label)
    assert len(read(LOG, label, ignore=["propensity"])[0]) == 40


@pytest.mark.parametrize("suffix", ["xlsx", "parquet"])
def test_spreadsheets_and_parquet_read_as_the_csv_does(read, tmp_path, suffix):
    def save(text, name):
        frame, file = pd.read_csv(io.StringIO(text)), tmp_path / f"{name}.{suffix}"
        frame.to_parquet(file) if suffix == "parquet" else frame.to_excel(
            file, index=False, startrow=2
        )
        return file

    save(PLANS, "plans")
    np.testing.assert_allclose(read(None, "plan", f"plans.{suffix}")[0], read(PLANS, "plan")[0])
    log = read_log(save(LOG, "log"), "action", "reward", None, "propensity")
    assert log.losses.tolist() == [1 - k % 3 // 2 for k in range(40)]
    with pytest.raises(ValueError, match="could not be read"):
        read(PLANS, "plan", f"text.{suffix}")


def test_a_workbook_of_two_sheets_is_refused(read, tmp_path):
    with pd.ExcelWriter(tmp_path / "two.xlsx") as book:
        for name in "ab":
            pd.read_csv(io.StringIO(PLANS)).to_excel(book, sheet_name=name)
    with pytest.raises(ValueError, match="has 2 sheets"):
        read(None, "plan", "two.xlsx")


@pytest.mark.parametrize("step", [1, 37])
def test_numbers_in_the_label_s_order_are_refused_by_name(tmp_path, step):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"ticket": np.arange(600) * step, "x": rng.random(600)})
    table.assign(kind=np.arange(600) // 200).drop(77).sample(frac=1, random_state=0).to_csv(
        tmp_path / "t.csv", index=False
    )
    with pytest.raises(ValueError, match="'ticket' seems to number the rows"):
        corral.advise(tmp_path / "t.csv", "kind")


def test_any_other_column_that_decides_the_label_is_named(read):
    rng = np.random.default_rng(0)
    kind = rng.integers(3, size=300)
    columns = {"time": kind + rng.random(300), "copy": np.array(list("pqr"))[kind], "one": 1}
    text = pd.DataFrame(columns | {"x": kind + 3 * rng.random(300), "kind": kind}).to_csv(
        index=False
    )
    assert [note.split("'")[1] for note in read(text, "kind")[2]] == ["time", "copy"]


@pytest.fixture
def fit(tmp_path, capsys):
    def call(table, *flags, **options):
        table.to_csv(tmp_path / "r.csv", index=False, **options)
        status = main(["fit", str(tmp_path / "r.csv"), "--json", *flags])
        output = capsys.readouterr()
        return None if status else json.loads(output.out), output.err

    return call


def regrets(column, curves):
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {column: name, "horizon": T, "regret": scale * T**slope * rng.normal(1, 0.05)}
        for name, (scale, slope) in curves.items()
        for T in (10**3, 10**4, 10**5, 10**6)
        for _ in range(5)
    )


@pytest.mark.parametrize("column", ["penalty", "bound", "stability", "leaps"])
def test_fit_pools_no_curves_whatever_their_column_is_called(fit, column):
    table = regrets(column, {0.1: (1, 1 / 2), 0.2: (1, 1)})
    assert f"add --by {column}" in fit(table)[1]
    slopes = [each["exponent"] for each in fit(table, "--by", column)[0]]
    assert slopes == pytest.approx([1 / 2, 1], abs=0.02)


@pytest.mark.parametrize("name", ["randomSeed", "draw"])
def test_fit_blames_the_column_that_splits_the_curves(fit, name):
    table = regrets("scale", {1: (1, 1 / 2), 2: (1, 1)})
    table.insert(0, name, 100 + 10 * table["scale"] + table.index % 5)
    assert "add --by scale" in fit(table)[1]


@pytest.mark.parametrize("lost", [10**3, 10**6])
def test_fit_refuses_a_horizon_that_has_lost_the_worst_instance(fit, lost):
    table = regrets("instance", {"easy": (1, 1 / 2), "hard": (9, 1 / 2)})
    ragged = table.query(f"not (instance == 'hard' and horizon == {lost})")
    assert f"no rows for 'hard' at horizon {lost}" in fit(ragged)[1]
    assert abs(fit(ragged, "--as-is")[0][0]["exponent"] - 1 / 2) > 0.2
    (found,), _ = fit(table.query(f"not (instance == 'easy' and horizon == {lost})"))
    assert found["exponent"] == pytest.approx(1 / 2, abs=0.02)


def test_copied_rows_do_not_narrow_an_interval(fit):
    table = regrets("learner", {"a": (1, 1 / 2)})
    found, said = fit(pd.concat([table] * 4))
    assert found == fit(table)[0] and "left out 60 rows" in said
    numbered = table.assign(seed=table.index % 5)
    assert fit(pd.concat([numbered, numbered[:7]]))[0] == found
    assert fit(pd.concat([table] * 4), "--as-is")[0][0]["low"] > found[0]["low"]


def test_fit_s_advice_on_a_missing_header_is_one_that_it_takes(fit):
    said = fit(regrets("learner", {"a": (1, 1 / 2)}), header=False)[1]
    assert "add a first line" in said and "--no-header" not in said


def test_fit_pools_what_it_is_told_to_and_names_what_it_joins(fit):
    table = regrets("learner", {"a": (1, 1 / 2), "b": (1, 1)})
    assert len(fit(table, "--pool", "learner")[0]) == 1
    assert "add --by seed" in fit(table.rename(columns={"learner": "seed"}))[1]
    halves = table[(table["learner"] == "a") == (table["horizon"] < 10**5)]
    assert "'thing' changes along a curve" in fit(halves.rename(columns={"learner": "thing"}))[1]


def fits_of(curves):
    """Fit each of some tables of regrets, as the command does."""
    table = pd.concat(each.assign(base_set="", learner=str(k)) for k, each in enumerate(curves))
    return user_fits.fit_all(user_fits.picked_apart(table), 0, independent=False)


@pytest.mark.parametrize(
    ("horizons", "runs"),
    [
        (1000 * np.arange(1, 65), 10),
        (np.geomspace(1e3, 64e3, 64), 10),
        (2 ** np.arange(10, 17), 200),
    ],
)
def test_the_checkpoints_of_one_run_get_an_interval_that_covers_or_none(horizons, runs):
    rates = 5 * np.diff(horizons**0.5, prepend=0)
    fits = fits_of(
        pd.DataFrame({"horizon": horizons, "regret": each, "instance": ""})
        for each in np.random.default_rng(0).poisson(rates, (runs, len(rates))).cumsum(axis=1)
    )
    assert ((fits["low"] > 0.5) | (fits["high"] < 0.5)).mean() <= 0.1


@pytest.mark.parametrize(("count", "flags"), [(64, []), (7, ["--as-is"])])
def test_single_runs_that_are_known_to_be_independent_get_the_plain_interval(fit, count, flags):
    horizons = np.geomspace(1000, 64_000, count).round()
    regret = horizons**0.5 * np.random.default_rng(0).normal(1, 0.02, count)
    (found,), _ = fit(pd.DataFrame({"horizon": horizons, "regret": regret}), *flags)
    line = stats.linregress(np.log(horizons), np.log(regret))
    assert found["high"] == pytest.approx(line.slope + stats.t.ppf(0.975, count - 2) * line.stderr)


def test_tied_instances_do_not_flatten_a_fit():
    keys = [1000 * 4 ** np.arange(4), map(str, range(30)), range(4)]
    table = pd.MultiIndex.from_product(keys, names=["horizon", "instance", "run"]).to_frame(False)
    noise = np.random.default_rng(0).normal(0, 20, (20, len(table)))
    fits = fits_of(table.assign(regret=table["horizon"] ** 0.5 + each) for each in noise)
    assert fits["exponent"].median() == pytest.approx(0.5, abs=0.04)  # the largest mean gives 0.39
    assert ((fits["low"] < 0.5) & (fits["high"] > 0.5)).mean() >= 0.9


def test_a_clearly_worst_instance_is_measured_on_all_its_runs(fit):
    table = regrets("instance", {"easy": (1, 1 / 2), "hard": (9, 1 / 2)})
    assert fit(table)[0] == fit(table.query("instance == 'hard'"))[0]


def test_fit_says_that_a_curve_bends_just_if_it_does(fit):
    horizons = np.repeat(1000 * 4 ** np.arange(7), 5)
    noise = np.random.default_rng(0).normal(1, 0.01, len(horizons))
    bent = np.minimum((horizons / 256_000) ** 0.7, (horizons / 256_000) ** 0.32)
    (found,), said = fit(pd.DataFrame({"horizon": horizons, "regret": 1000 * bent * noise}))
    assert "bends, and its slope over the last 3 horizons is" in said and found["low"]
    assert float(said.split()[-1]) == pytest.approx(0.32, abs=0.01)
    assert not fit(pd.DataFrame({"horizon": horizons, "regret": horizons**0.5 * noise}))[1]


def test_fit_spells_out_control_characters(tmp_path, capsys):
    table = regrets("learner", {"a\x1b[2J\x07": (1, 1 / 2)})
    for rows in table, table[:1], table.rename(columns={"regret": "\x1b[2J"}):
        rows.to_csv(tmp_path / "r.csv", index=False)
        main(["fit", str(tmp_path / "r.csv")])
        said = "".join(capsys.readouterr())
        assert "\x1b" not in said and r"\x1b[2" in said


def test_a_log_may_have_a_title_and_two_forms_of_one_letter(tmp_path):
    (tmp_path / "a.vw").write_text("Clicks in May\n\n1:0:0.5 | a\n2:1:0.5 | b\n")
    assert read_log(tmp_path / "a.vw", *[None] * 4).losses.tolist() == [0, 1]
    frame = pd.DataFrame({"action": ["caf\u00e9", "cafe\u0301"], "loss": 0, "propensity": 1})
    assert read_log(frame, *[None] * 4).arms.tolist() == [0, 0]
