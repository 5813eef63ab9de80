import inspect
import re
import runpy
import shlex
from pathlib import Path

import pytest
import yaml

import corral
from corral.algorithms.bases import BASES
from corral.algorithms.masters import MASTERS
from corral.analysis import TABLES
from corral.cli import main
from corral.core.options import options_of
from corral.environments.families import ENVIRONMENTS
from corral.environments.open_families import OpenFamily
from corral.environments.own_data import Csv
from corral.runs.worst_case.stored import Case
from corral.study.checks import CHECKS
from corral.study.design import SideSet
from corral.study.loading import load_study
from corral.study.rules import exponent_region
from corral.study.schema import Claim, Study

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


@pytest.mark.slow
def test_the_tutorial_runs_and_finds_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(ROOT / "examples")
    page, names = ROOT / "docs" / "tutorial.md", {"__name__": "tutorial"}
    for block in blocks(page, "python"):
        exec(block, names)
    means = names["first"].summary.set_index("learner")["mean"]
    assert means["alone:ucb"] < means["corral"] < means["alone:fixed"] / 10
    rates = names["rates"].fits.set_index("learner")["exponent"].round(2)
    assert rates.to_dict() == pytest.approx(
        {"corral": 0.53, "uniform": 0.66, "alone:exp3": 0.5}, abs=0.011
    )
    for claimed in names["judged"], names["attacked"]:
        (check,) = claimed.tables["checks"].to_dict("records")
        assert (check["verdict"], check["log_power"]) == ("reproduced", 1)
        without_its_logarithm = exponent_region("rate", check["predicted"], check["tolerance"])
        assert (
            without_its_logarithm.verdict(check["raw_low"], check["raw_high"]) == "not reproduced"
        )
    per_root = names["attacked"].ratios(0.5).groupby("learner")["mean"].agg(list)
    assert per_root["refund"] == pytest.approx([43, 68, 92], rel=0.03)
    assert per_root["alone:exp3"] == pytest.approx([1.7] * 3, rel=0.05)
    assert names["judged"].simulated == 0
    own = names["own"].summary.set_index("learner")["mean"].filter(like="alone:ExploreFirst")
    assert own.idxmin() == "alone:ExploreFirst (trials=30)"

    Path("first.yaml").write_text(*blocks(page, "yaml"))
    for line in blocks(page, "sh")[-1].splitlines():
        assert main(shlex.split(line, comments=True)[1:]) == 0
    assert Path("output/first/regret.png").exists()


@pytest.mark.parametrize("page", ["your-own", "live-loop"])
@pytest.mark.slow
def test_the_code_of_a_page_runs(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    for block in blocks(ROOT / "docs" / f"{page}.md", "python"):
        exec(block, {"__name__": "page"})
    assert re.search(r"\d\.\d", capsys.readouterr().out)


def test_the_readme_runs_corral_and_finds_what_it_says():
    names = {}
    exec(blocks(ROOT / "README.md", "python")[0], names)
    assert names["master"].rounds == names["horizon"]
    assert names["master"].probabilities[0] > 0.95


def test_the_readme_runs_auto(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    names = {}
    exec(blocks(ROOT / "README.md", "python")[1], names)
    assert names["learner"].rounds == 1


def test_the_page_of_results_reads_a_verdict(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(*blocks(ROOT / "docs" / "results.md", "python"), {})
    assert re.search(r"^verdict +\w+", capsys.readouterr().out, re.M)


def test_the_method_quotes_a_claim_as_its_study_has_it():
    (quoted,) = map(yaml.safe_load, blocks(ROOT / "docs" / "method.md", "yaml"))
    study = yaml.safe_load((ROOT / "config" / "studies" / "sqrt-base.yaml").read_text())
    assert quoted["claims"]["corral-sqrt"].items() <= study["claims"]["corral-sqrt"].items()


def test_the_page_on_studies_names_every_key_kind_and_table():
    code = " ".join(re.findall(r"`([^`\n]+)`", (ROOT / "docs" / "studies.md").read_text()))
    families = [each for each in ENVIRONMENTS.values() if each not in (Csv, OpenFamily)]
    sections = Study, SideSet, Claim, Case, *CHECKS.values(), *families
    names = {key for section in sections for key in section.model_fields}
    names |= {*ENVIRONMENTS, *CHECKS, *(f"{table}.csv" for table in TABLES)}
    assert names <= set(re.findall(r"[\w.]+", code))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_whole_studies_in_a_page_load(page):
    studies = [yaml.safe_load(block) for block in blocks(page, "yaml")]
    assert all(load_study(each).learners for each in studies if "horizons" in each)


def test_the_api_page_is_current():
    script = runpy.run_path(str(ROOT / "docs" / "make_api.py"))
    assert script["PAGE"].read_text() == script["page"](), "run make docs"
    assert all(f"### corral.{name}\n" in script["page"]() for name in corral.__all__)


@pytest.mark.parametrize("cls", [*BASES.values(), *MASTERS.values()], ids=lambda cls: cls.__name__)
def test_an_algorithm_documents_its_options_its_source_and_an_example(cls):
    words = inspect.cleandoc(cls.__doc__)
    for part in "Reference:", "Example:", ">>> ", *(f"    {name}: " for name in options_of(cls)):
        assert part in words


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")((?!https?:)[\w./#-]+)[)"]', page.read_text())
    for name, _, anchor in (link.partition("#") for link in links):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_table_of_the_paper_has_every_numbered_statement_and_names_real_claims():
    page = (ROOT / "docs" / "results.md").read_text()
    table = page.partition("## Every statement of the paper")[2].partition("\n## ")[0]
    firsts = " ".join(line.split("|")[1] for line in table.splitlines() if line.startswith("|"))
    spans = re.findall(
        r"(?:Theorem|Lemma|Corollary|Definition)s? (\d+)(?: (and|to) (\d+))?", firsts
    )
    numbers = {int(each) for first, _, last in spans for each in (first, last) if each}
    numbers |= {n for a, word, b in spans if word == "to" for n in range(int(a), int(b))}
    assert numbers == set(range(1, 23))
    studies = (yaml.safe_load(file.read_text()) for file in ROOT.glob("config/studies/*.yaml"))
    claims = {name for study in studies for name in study.get("claims", ())}
    assert set(re.findall(r"`([\w-]+)`", table)) <= claims
