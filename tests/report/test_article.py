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
    for row in CLAIMS.to_dict("records"):
        measured = text.interval(row["measured"], row["low"], row["high"]).replace("-", "−")
        parts = f" {row['claim']} {row['source']}", measured, row["simulator"], row["verdict"]
        assert re.search("{}.{{1,30}}{} {} {}".format(*map(re.escape, parts)), appendix)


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
    """Those that it has are a tolerance, a margin, and the sizes of type."""
    source = (ROOT / "article" / "article.typ").read_text()
    assert set(re.findall(r"\d\.\d+(?![\d.]*(?:pt|em|fr))", source)) == {"0.02", "0.04", "0.5"}
