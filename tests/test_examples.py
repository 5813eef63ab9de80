import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import in_a_kernel

from corral.cli import main
from corral.data.tables import read_table

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[1] / "examples"


def script(name, folder):
    return subprocess.check_output([sys.executable, EXAMPLES / name], cwd=folder, text=True)


def slopes(name, folder):
    assert main(["run", str(EXAMPLES / name), "--out", str(folder), "--jobs", "1"]) == 0
    return read_table(folder / "fits.csv").set_index("learner")["exponent"]


def test_own_base_gives_its_rate_and_stability_in_under_40_lines(tmp_path):
    assert slopes("own_base.yaml", tmp_path)["alone:ExploreFirst"] == pytest.approx(2 / 3, abs=0.06)
    assert read_table(tmp_path / "stability.csv")["exponent"][0] == pytest.approx(1 / 3, abs=0.06)
    assert sum(len(file.read_text().splitlines()) for file in EXAMPLES.glob("own_base.*")) < 40


def test_own_master(tmp_path):
    found = slopes("own_master.yaml", tmp_path)
    assert max(found["corral"], found["fixed-rate"]) < 0.8


def test_own_data(tmp_path):
    found = slopes("own_data.yaml", tmp_path)
    assert found["alone:linucb"] < found["alone:thompson"]


def test_live_loop(tmp_path):
    assert float(re.findall(r"\d\.\d+", script("live_loop.py", tmp_path))[-1]) > 0.8


def test_with_coba(tmp_path):
    ours, _, random = map(float, re.findall(r"\d\.\d+", script("with_coba.py", tmp_path)))
    assert ours > random + 0.1


def test_own_results(tmp_path):
    assert "bootstrap  1/2" in script("own_results.py", tmp_path)
    assert (tmp_path / "output" / "own_results.png").exists()


def test_the_paper_notebook_writes_its_figure_and_table_in_60_lines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    in_a_kernel(EXAMPLES / "paper.ipynb")
    cells = json.loads((EXAMPLES / "paper.ipynb").read_text())["cells"]
    code = [line for cell in cells if cell["cell_type"] == "code" for line in cell["source"]]
    assert len([line for line in code if line.strip()]) <= 60
    table = Path("output/paper.tex").read_text()
    assert all(name in table for name in ("{ours} &", "{CORRAL} &", "{D3RB} &", r"\mathbf"))
    figure = Path("output/paper.pdf").read_bytes()
    assert b"/FontFile2" in figure and b"/Type3" not in figure


def test_the_first_notebook_shows_a_base_that_starves_and_one_that_recovers(tmp_path, monkeypatch):
    def means(cells):
        shown = cells[-2]["outputs"][-1]["data"]["text/plain"]
        rows = re.findall(r"^\d +(\S.*?) +(-?[\d.]+) ", "".join(shown), re.M)
        return {title: float(mean) for title, mean in rows}

    monkeypatch.chdir(tmp_path)
    file = EXAMPLES / "corral_in_ten_minutes.ipynb"
    found = means(in_a_kernel(file).cells)
    assert found["EXP3 master"] > 3 * found["CORRAL"] > 3 * found["learner alone"] > 0
    assert means(json.loads(file.read_text())["cells"]) == pytest.approx(found, rel=0.1)


def test_one_command_draws_the_headline(tmp_path, monkeypatch, interpreted):
    from corral.cli import headline

    tiny = {"horizons": [32, 64, 128], "runs": 2, "picking_runs": 1, "effort_in": {}}
    tiny |= {"simulator": "exact", "search": None}
    tiny["environment"] = {"kind": "bait", "grids": [{"gaps": [0.5], "rival": 1, "baits": [0]}]}
    monkeypatch.setattr(headline, "NOT_DRAWN", headline.NOT_DRAWN | tiny)
    assert main(["headline", "--out", str(tmp_path), "--jobs", "1"]) == 0
    assert (tmp_path / "headline.png").read_bytes().startswith(b"\x89PNG")
