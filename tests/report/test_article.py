"""The article says what the tables say."""

import re
from pathlib import Path

import pandas as pd
import pypdfium2
import pytest

from common import article
from corral.claims import other_seeds
from corral.core import text
from corral.data.tables import read_table

ROOT = Path(__file__).parents[2]
CLAIMS = read_table(ROOT / "results" / "claims.csv")
TABULATED = ["sqrt-base", "slow-base", "taper", "contextual-hybrid", "hybrid-tight"]


def words_of(pdf):
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    return " ".join(re.sub("[\x02\ufffe]", "", " ".join(pages)).split())


def set_from(own, folder, record=CLAIMS[:0]):
    claims, runs = other_seeds.lowered(own, record), other_seeds.weakest_first(own, record)
    facts = article.facts(claims, runs, folder, [])
    article.write(ROOT / "article" / "article.typ", facts, [], folder / "a.pdf")
    return words_of(folder / "a.pdf")


def test_the_committed_article_has_each_claim_as_the_committed_table_has_it():
    words = words_of(ROOT / "results" / "article.pdf")
    assert "not been peer reviewed" in words
    assert not re.search("n/a|not run|not drawn|are tiny", words)
    appendix = words.partition("Appendix: every claim")[2]
    sources = "|".join(CLAIMS["source"].unique())
    verdicts = "reproduced|consistent|inconclusive|not reproduced"
    for row in CLAIMS.to_dict("records"):
        entry = appendix.partition(f" {row['claim']} ")[2]
        shown = re.search(rf"({sources}) ?({verdicts})", entry)
        assert shown.groups() == (row["source"], row["verdict"])
    for row in CLAIMS[CLAIMS["study"].isin(TABULATED)].to_dict("records"):
        assert text.interval(row["measured"], row["low"], row["high"]) in words


@pytest.mark.slow
def test_a_sentence_does_not_outlive_its_verdict(tmp_path):
    sentence = "The rates separate as the authors said"
    assert sentence in set_from(CLAIMS.assign(verdict="reproduced"), tmp_path)
    words = set_from(CLAIMS.assign(verdict="not reproduced"), tmp_path)
    assert sentence not in words and "unproved fails" not in words
    assert "CORRAL keeps the base's √T” is not reproduced" in words.replace("’", "'")


@pytest.mark.slow
def test_a_lowered_verdict_is_shown_with_the_repeat_that_lowered_it(tmp_path):
    own = CLAIMS[CLAIMS["claim"] == "corral-sqrt"].assign(verdict="reproduced", other_seeds="")
    weak = own.assign(seed=8, verdict="inconclusive", measured=0.5, low=0.25, high=0.75)
    record = pd.concat([own.assign(seed=7), weak])
    words = set_from(own, tmp_path, record)
    assert "since under seed 8 one of its checks gave 0.500 [0.250, 0.750]" in words
    assert "0.500 [0.250, 0.750] inconclusive*" in words
    failed = weak.assign(seed=0, verdict="not reproduced")
    assert "under seed 0 one of its checks gave 0.500 [0.250" in set_from(
        failed, tmp_path, record[:1]
    )


@pytest.mark.slow
def test_a_repeat_that_fails_is_marked(tmp_path):
    own = CLAIMS[CLAIMS["claim"] == "corral-sqrt"].assign(verdict="reproduced")
    for verdict, marked in ("inconclusive", False), ("not reproduced", True):
        words = set_from(own, tmp_path, own.assign(seed=8, verdict=verdict))
        assert ("fails at this seed" in words) == marked


@pytest.mark.slow
def test_a_user_s_claim_stays_text(tmp_path):
    hostile = '#read("facts.json") $x$ *y*'
    assert hostile in set_from(
        CLAIMS[:1].assign(statement=hostile, verdict="inconclusive"), tmp_path
    )


def test_the_article_s_text_types_no_measured_number():
    """Its only decimals are sizes of type, and the constants that define instances."""
    for file in (ROOT / "article").glob("*.typ"):
        if file.name != "instances.typ":
            assert not re.findall(r"\d\.\d+(?![\d.]*(?:pt|em|fr|cm))", file.read_text()), file


def test_every_work_in_the_references_is_cited():
    source = "".join(file.read_text() for file in (ROOT / "article").glob("*.typ"))
    listed = re.findall(r"^  ([\w-]+): \[", (ROOT / "article" / "references.typ").read_text(), re.M)
    cited = re.findall(r'"([\w-]+)"', "".join(re.findall(r"#cited\(.*?\)", source)))
    assert set(listed) == set(cited)


def test_the_facts_count_every_run_and_keep_the_leaps_that_had_to_be_refined(tmp_path):
    for study in "theorem", "leap-ramps":
        (tmp_path / study).mkdir()
        for name in "checks", "summary", "fits", "agreement", "regret":
            files = list((ROOT / "tables" / study).glob(f"{name}.csv*"))
            table = read_table(files[0]) if files else pd.DataFrame(columns=["ratio"])
            table.to_csv(tmp_path / study / f"{name}.csv", index=False)
    facts = article.facts(CLAIMS[:0], CLAIMS[:0], tmp_path, ["theorem", "leap-ramps"])
    # Half of this study's runs pick its worst instance, and the inequality is checked on them all.
    assert facts["played"]["theorem"] == 2 * facts["means"]["theorem/band/small"][0]["runs"]
    assert min(facts["unrefined_leaps"]) < 0.8 < min(row["ratio"] for row in facts["leaps"])


@pytest.mark.slow
def test_two_regrets_are_compared_only_at_the_same_horizon(tmp_path):
    def words_with(base_horizon):
        facts = article.facts(CLAIMS[:0], CLAIMS[:0], tmp_path, [])
        point = {"runs": 1, "instance": "", "simulator": "leap", "fitted": True}
        facts["means"] = {
            "sqrt-base/band/corral": [point | {"T": 2.0**20, "mean": 770.0}],
            "sqrt-base/band/alone:exp3": [point | {"T": base_horizon, "mean": 10.0}],
        }
        article.write(ROOT / "article" / "article.typ", facts, [], tmp_path / "a.pdf")
        return words_of(tmp_path / "a.pdf")

    assert "77 times" in words_with(2.0**20)
    assert "77 times" not in words_with(2.0**16)
