"""Both kinds of CSV file: labelled data for a study, and regrets for `corral fit`."""

import json

import numpy as np
import pytest
from helpers import refusal, run

from corral.cli import main
from corral.files import sheets
from corral.files.tables import read_table
from corral.spec.loading import load_study

DATA = "size,colour,kind\n1.5,red,cat\n2.5,blue,dog\n3.5,red,dog\n"
REGRETS = "learner,horizon,regret\n" + "".join(
    f"a,{horizon},{horizon**0.5 * noise}\n"
    for horizon in (100, 10_000, 1_000_000)
    for noise in (0.99, 1.01)
)
AS_SAVED = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "spaces": lambda text: text.replace(",", " , "),
    "upper-case header": lambda text: text.split("\n")[0].upper() + text[text.index("\n") :],
    "empty rows": lambda text: "\n" + text.replace("\n", "\n\n,,\n"),
    "title": lambda text: 'Results, "final"; 2026\n\n' + text,
    "trailing separators": lambda text: text.replace("\n", ",\n"),
    "quotes": lambda text: "".join('"' + line.replace(",", '","') + '"\n' for line in text.split()),
    "mixed Unicode forms": lambda text: text.replace("red", "re\u0301d", 1).replace("red", "réd"),
    "1e6": lambda text: text.replace("1000000", "1e6"),
    "1_000_000": lambda text: text.replace("1000000", "1_000_000"),
}


@pytest.fixture
def data_study(study_file, tmp_path):
    def write(text, **options):
        (tmp_path / "data.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        environment = {"kind": "csv", "path": "data.csv", "label": "kind"} | options
        return study_file(environment=environment, base_sets={"b": [{"kind": "linucb"}]})

    return write


@pytest.fixture
def fit(tmp_path, capsys):
    def call(text, *flags, status=0):
        (tmp_path / "r.csv").write_bytes(text.encode())
        capsys.readouterr()
        assert main(["fit", str(tmp_path / "r.csv"), *flags]) == status
        output = capsys.readouterr()
        return output.err if status else json.loads(output.out) if "--json" in flags else output.out

    return call


def check_is_the_clean_data(file):
    (instance,) = load_study(file).environment.instances(10)
    z = np.sqrt(1.5)
    rows = np.array([[1, -z, 0, 1], [1, 0, 1, 0], [1, z, 0, 1]])
    np.testing.assert_allclose(
        instance.features, rows / np.linalg.norm(rows, axis=1)[:, None], atol=1e-12
    )
    assert instance.means[0, 0].tolist() == [[0, 1], [1, 0], [1, 0]]


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
def test_files_read_alike_however_they_were_saved(save, data_study, fit):
    check_is_the_clean_data(data_study(save(DATA)))
    (found,) = fit(save(REGRETS), "--json")
    assert (found["learner"], found["exponent"]) == ("a", pytest.approx(0.5))


@pytest.mark.parametrize(
    ("text", "words", "remedy"),
    [
        (DATA.replace(",", ";").replace(".", ","), "decimal comma", {"decimal": ","}),
        (DATA.replace("3.5,red", "3.5,Red"), "only in letter case", {"case": "fold"}),
        (
            "".join(f"{i or ''},{line}\n" for i, line in enumerate(DATA.split())),
            "has no name",
            {"ignore": [""]},
        ),
    ],
)
def test_ambiguous_data_is_refused_until_an_option_settles_it(
    data_study, capsys, text, words, remedy
):
    assert words in refusal(data_study(text), capsys)
    check_is_the_clean_data(data_study(text, **remedy))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (DATA.replace("2.5", ""), "line 3, column 'size': the cell is empty"),
        (DATA.replace("2.5", "NA"), "line 3, column 'size': 'NA' is not a finite number"),
        (DATA.replace(".5", "%"), "'1%' is not a finite number"),
        (DATA.replace("2.5", "2,5"), "line 3 has 4 cells"),
        (DATA.replace("cat", "dog"), "needs two classes"),
        (DATA.replace("kind", "kinds"), "did you mean 'kinds'"),
        (DATA.replace("colour", "Size"), "two columns are called 'size'"),
        (DATA.replace("blue", '"blue'), "quote"),
        (DATA.replace("cat", '"cat'), "quote"),
        ("size,kind\n", "no rows"),
        (DATA.replace("red", "rosé").encode("cp1252"), "save it as CSV UTF-8"),
        (
            "id,kind\n" + "".join(f"n{i},{i % 2}\n" for i in range(3000)),
            "list identifiers under ignore",
        ),
        ("x,kind\n" + "".join(f"1,{i}\n" for i in range(1001)), "1,001 classes"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_bad_data_gets_a_message_that_names_the_cause(data_study, capsys, text, words):
    assert words in refusal(data_study(text), capsys)


def test_regret_on_data_counts_mistakes(data_study):
    file = data_study(DATA)
    regret = run(file).query("learner == 'alone:linucb' and horizon == 256")["regret"]
    assert all(regret % 1 == 0)
    assert 0 < regret.mean() < 256 / 4


def test_a_file_past_the_limit_is_refused_unread(fit, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_CSV_BYTES", 10)
    assert "larger than the limit" in fit(REGRETS, status=1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "horizon;regret\n10;1,5\n",
            "line 2, column 'regret': '1,5' is not a finite number; remove",
        ),
        ("horizon;regret\n4.096;3\n", "'4.096' is not a whole number"),
        ("horizon,regret\n10⁶,3\n", "'10⁶' is not a finite number"),
        ("horizon,regret\n10,\n", "line 2, column 'regret': the cell is empty"),
        ("horizon,regrets\n10,1\n", "unknown column 'regret'; did you mean 'regrets'"),
        ("horizon,regret\n10,1\n100,-2\n1000,3\n", "no logarithm"),
        ("method,horizon,regret\na,10,1\nb,10,2\n", "rename it to learner"),
        ("", "unknown column 'horizon'"),
    ],
)
def test_bad_regrets_get_a_message_that_names_the_cause(fit, text, words):
    assert words in fit(text, status=1)


def test_fit_says_which_rates_are_compatible_and_draws(fit, tmp_path):
    output = fit(REGRETS, "--figure", str(tmp_path / "f.png"))
    assert output.splitlines()[1].endswith("bootstrap  1/2")
    assert (tmp_path / "f.png").read_bytes().startswith(b"\x89PNG")
    rows = "".join(f"{T},{T**0.7 * np.log(T)}\n" for T in (10, 100, 1000))
    (found,) = fit("horizon,regret\n" + rows, "--json", "--log-power", "1")
    assert found["exponent"] == pytest.approx(0.7)
    assert (found["interval"], found["compatible"]) == ("regression", ["2/3"])


def test_fit_reads_a_study_s_own_table_as_the_study_does(fit, study_file):
    sets = {
        name: [{"kind": "fixed", "arm": arm} for arm in arms]
        for name, arms in [("=a", (0, 1)), ("b", (0, 2))]
    }
    file = study_file(base_sets=sets)
    own = run(file, table="fits")
    found = fit((file.with_suffix("") / "regret.csv").read_text(), "--json")
    assert [(each["base_set"], each["learner"]) for each in found] == list(
        zip(own["base_set"], own["learner"], strict=True)
    )
    assert [each["low"] or np.nan for each in found] == pytest.approx(list(own["low"]), nan_ok=True)
    assert read_table(file.with_suffix("") / "regret.csv")["base_set"][0] == "=a"
