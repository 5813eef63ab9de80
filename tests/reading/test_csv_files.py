"""Both kinds of CSV file: labelled data for a study, and regrets for `corral fit`."""

import bz2
import csv
import gzip
import io
import json
import lzma
import re
import zipfile

import numpy as np
import pytest
from helpers import refusal, run
from hypothesis import given
from hypothesis import strategies as st

from corral.cli import main
from corral.data import headers, opening, sheets
from corral.data.tables import read_table
from corral.study.loading import load_study

pytestmark = pytest.mark.usefixtures("no_figures", "interpreted")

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
    "aligned with spaces": lambda text: "  " + text.replace(",", "   ").replace("\n", " \n "),
    "spaces, under a title": lambda text: "My results, as of May\n" + text.replace(",", " "),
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
        (DATA.replace("2.5", "tall"), "line 3, column 'size': 'tall' is not a finite number"),
        (DATA.replace(".5", ".5 h"), "line 2, column 'size': '1.5 h' is a number with a unit"),
        (re.sub(r"(\d\.5)", r"EUR \1", DATA), "'EUR 1.5' is a number with a unit"),
        (DATA.replace("blue", "645"), "line 3, column 'colour': '645' is a number, in a column"),
        (DATA.replace("1.5,red", '1.5,"red').replace("3.5,red", '3.5,"red'), "line 2: a quote"),
        (DATA + DATA, "its header is repeated"),
        ("size,kind\n1,NA\n", "every row has no label"),
        ("5.1,3.5,setosa\n4.9,3.0,setosa\n", "if the file has no header, set header: false"),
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
    monkeypatch.setattr(opening, "MAX_CSV_BYTES", 10)
    assert "larger than the limit" in fit(REGRETS, status=1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "horizon;regret\n10;1,5\n",
            "line 2, column 'regret': '1,5' is not a finite number; remove",
        ),
        ("horizon;regret\n4.096;3\n", "'4.096' may have a decimal point or a thousands separator"),
        ("horizon;regret\n4.5;3\n", "'4.5' is not a whole number"),
        ("horizon;regret\n10;950\n100;1.231\n", "line 3, column 'regret': '1.231' may have"),
        ("horizon,regret\n10⁶,3\n", "'10⁶' is not a finite number"),
        ("horizon,regret\n10,\n", "line 2, column 'regret': the cell is empty"),
        ("horizon,regrets\n10,1\n", "unknown column 'regret'; did you mean 'regrets'"),
        ("horizon,regret\n10,1\n100,-2\n1000,3\n", "no logarithm"),
        ("method,horizon,regret\na,10,1\nb,10,2\n", "add --by method"),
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


@pytest.mark.slow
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


def loaded(file):
    (instance,) = load_study(file).environment.instances(10)
    return instance


@pytest.mark.parametrize("gap", ["", "NA", "?", "nan", "N/A", "NULL"])
def test_a_missing_number_becomes_the_mean_and_a_missing_label_drops_its_row(
    data_study, caplog, gap
):
    instance = loaded(data_study(DATA.replace("2.5", gap) + f"9,red,{gap}\n"))
    rows = np.array([[1, -1, 0, 1], [1, 0, 1, 0], [1, 1, 0, 1]])
    np.testing.assert_allclose(
        instance.features, rows / np.linalg.norm(rows, axis=1)[:, None], atol=1e-12
    )
    assert instance.arms == 2
    assert caplog.messages == [
        "data.csv: dropped 1 of 4 rows, which have no label.",
        "data.csv: filled 1 missing cells of 'size' with its mean.",
    ]


def test_keys_drop_incomplete_rows_and_say_what_is_missing(data_study):
    check_is_the_clean_data(data_study(DATA + "?,red,cat\n1,,dog\n", drop_incomplete=True))
    check_is_the_clean_data(data_study(DATA.replace("dog", "na") + "1,red,-9\n", missing=[-9]))
    assert loaded(data_study(DATA + "1,?,cat\n1,NA,cat\n")).features.shape == (5, 1 + 1 + 3)


def test_codes_and_text_over_several_lines_are_still_categories(data_study):
    text = "code,rank,term,kind\nA11,1st,36 months,a\n"
    text += 'A12,2nd,"sixty,\nor so",b\nA410,3rd,60 months,a\n'
    assert loaded(data_study(text)).features.shape == (3, 1 + 9)


@pytest.mark.parametrize("label", [3, "dog", "cat", "1.5"])
def test_a_file_with_no_header_needs_to_say_so(data_study, capsys, label):
    text = "1.5,0,cat\n2.5,0,dog\n3.5,1,cat\n"
    if label != "dog":  # which names the second row, as if the first were a title
        assert "set header: false" in refusal(data_study(text, label=label), capsys)
    check_is_the_clean_data(data_study(DATA.partition("\n")[2], header=False, label=3))
    check_is_the_clean_data(data_study(DATA, label=3))


def zipped(content):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("data.csv", content)
        archive.writestr("__MACOSX/._data.csv", "")
    return stream.getvalue()


PACKERS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress, "ZIP": zipped}


@pytest.mark.parametrize("suffix", PACKERS)
def test_a_packed_file_is_read_within_the_limit(data_study, tmp_path, capsys, monkeypatch, suffix):
    packed, file = tmp_path / f"d.csv.{suffix}", data_study("", path=f"d.csv.{suffix}")
    packed.write_bytes(PACKERS[suffix](DATA.encode()))
    check_is_the_clean_data(file)
    packed.write_bytes(packed.read_bytes()[:30])
    assert "could not be unpacked" in refusal(file, capsys)
    packed.write_bytes(PACKERS[suffix](b"0" * 10**6))
    monkeypatch.setattr(opening, "MAX_CSV_BYTES", 10**5)
    assert "once unpacked" in refusal(file, capsys)


def test_a_zip_is_read_only_if_it_holds_one_file(data_study, tmp_path, capsys):
    file = data_study("", path="d.zip")
    with zipfile.ZipFile(tmp_path / "d.zip", "w") as archive:
        for name, content in {"d/": "", "__MACOSX/d/._a.csv": "", "d/a.csv": DATA}.items():
            archive.writestr(name, content)
    check_is_the_clean_data(file)
    with zipfile.ZipFile(tmp_path / "d.zip", "a") as archive:
        archive.writestr("d/b.csv", DATA)
    assert "holds 2 files" in refusal(file, capsys)


WORDS = st.text("ab é;,|\t\"'=", min_size=1, max_size=6).map(lambda text: f"x{text}x")


@given(
    st.lists(st.tuples(WORDS, st.floats(-1e9, 1e9)), min_size=1, max_size=8),
    st.sampled_from(headers.SEPARATORS),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(".,"),
    st.sampled_from(["", "\ufeff", "A title\n\n"]),
    st.sampled_from(["csv", *PACKERS]),
)
def test_a_table_in_any_spelling_reads_back_equal(
    tmp_path_factory, rows, separator, quoting, ending, decimal, top, suffix
):
    writer = csv.writer(
        text := io.StringIO(), delimiter=separator, quoting=quoting, lineterminator=ending
    )
    writer.writerows([("Name", "VALUE"), *((a, repr(b).replace(".", decimal)) for a, b in rows)])
    file = tmp_path_factory.getbasetemp() / f"table.{suffix}"
    file.write_bytes(PACKERS.get(suffix, bytes)((top + text.getvalue()).encode()))
    sheet = sheets.read_sheet(file, ["name", "value"], decimal)
    assert list(zip(sheet.text("name"), sheet.numbers("value"), strict=True)) == rows


def curves(column, values, runs=3, rates=(1 / 2, 2 / 3, 3 / 4)):
    noise = np.random.default_rng(0)
    return f"{column},horizon,regret\n" + "".join(
        f"{value},{T},{T**rate * noise.normal(1, 0.02)}\n"
        for value, rate in zip(values, rates, strict=False)
        for T in (10**3, 10**4, 10**5)
        for _ in range(runs)
    )


@pytest.mark.parametrize("runs", [1, 3])
@pytest.mark.parametrize(
    ("column", "values"),
    [
        ("algo", [0, 1]),
        ("Agent", "ab"),
        ("epsilon", [0.1, 0.01]),
        ("environment", "xy"),
        ("k", [5, 10]),
    ],
)
def test_a_column_of_curves_is_refused_by_name_or_grouped_by(fit, column, values, runs):
    text = curves(column, values, runs)
    assert f"the column {column.lower()!r} splits the rows" in fit(text, status=1)
    found = fit(text, "--by", column, "--json")
    assert [each["learner"] for each in found] == list(map(str, values))
    assert [each["exponent"] for each in found] == pytest.approx([1 / 2, 2 / 3], abs=0.02)
    assert len(fit(text, "--pool", column, "--json")) == 1


@pytest.mark.parametrize(
    ("column", "values", "runs"),
    [("seed", [17, 4, 99], 1), ("Run ID", "abc", 1), ("r", [1, 2, 3], 1), ("host", "abc", 3)],
)
def test_a_column_of_runs_is_pooled(fit, column, values, runs):
    (found,) = fit(curves(column, values, runs, [1 / 2] * 3), "--json")
    assert found["exponent"] == pytest.approx(1 / 2, abs=0.01)


def test_by_may_be_repeated_and_names_an_unknown_column(fit):
    text = curves("algo,eps", ["a,0.1", "a,0.2", "b,0.10"])
    assert "add --by eps" in fit(text, "--by", "algo", status=1)
    found = fit(text, "--by", "algo", "--by", "EPS", "--json")
    assert [each["learner"] for each in found] == ["a / 0.1", "a / 0.2", "b / 0.10"]
    assert "did you mean 'algo'" in fit(text, "--by", "alg", status=1)


def test_points_between_thousands_are_read_once_the_decimal_mark_is_known(fit):
    text = "horizon;regret\n10.000;100\n1.000.000;1.000,0\n100.000.000;10.000\n"
    assert fit(text, "--decimal", ",", "--json")[0]["exponent"] == pytest.approx(1 / 2)
