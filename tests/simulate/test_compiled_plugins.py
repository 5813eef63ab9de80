"""A user's compiled class gives what its Python gives, or one message with the user's line."""

import random
import textwrap

import pytest
from helpers import refusal, run

import corral

pytestmark = pytest.mark.slow

TEMPLATE = """\
import math, random
import numpy as np
import corral
class Parent:
    __slots__ = ()
    def update(self, feedback): pass
@corral.compiled
class Mine(Parent):
    def __init__(self, arms, horizon, rng):
        self.arms, self.horizon, self.rng, self.t, self.x = arms, horizon, rng, 0, 0.0
        {start}
    def propose(self, context):
        self.t += 1
        {propose}
    {more}
"""


@pytest.fixture
def plugin(study_file, tmp_path):
    def write(propose, start="pass", more="", horizon=300):
        source = TEMPLATE.format(start=start, propose=propose, more=more.replace("\n", "\n    "))
        (tmp_path / "mine.py").write_text(source)
        bases = {"b": [{"kind": "mine.py:Mine"}]}
        return study_file(base_sets=bases, masters={}, horizons=[horizon], runs=2)

    return write


def both_ways(file, monkeypatch):
    fast = list(run(file)["regret"])
    with monkeypatch.context() as patch:
        patch.setenv("NUMBA_DISABLE_JIT", "1")
        return fast, list(run(file)["regret"])


def test_everyday_python_gives_the_same_regret(plugin, monkeypatch):
    draws = [
        "self.rng.integers(self.arms)",
        "self.rng.integers(1, 3, endpoint=True)",
        "self.rng.choice(3)",
        "self.rng.choice(3, p=self.p)",
        "self.rng.choice(np.flatnonzero(self.p > 0.25))",
        "random.randrange(3) + int(random.random() < 0.5)",
        "np.random.randint(3)",
        "self.helper() + self.helper(2) + self.helper(by=1.5) + self.doubled",
        "self.t**2 * 3",
    ]
    more = (
        '__slots__ = "arms", "horizon", "rng", "t", "x", "p", "huge"\n'
        "def helper(self, step=1, by=2.0): return int(self.t * step * by)\n"
        "@property\ndef doubled(self): return 2 * self.t"
    )
    start = "self.p, self.huge = np.array([0.2, 0.3, 0.5]), 10**20"
    fast, plain = both_ways(plugin(f"return ({' + '.join(draws)}) % 3", start, more), monkeypatch)
    assert fast == plain
    assert fast[0] != fast[1]


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        (["context *= 0.5; return 0"], "read-only (mine.py, line 14)"),
        (["return int(2**-self.t > 0.1)"], "write 2.0 for 2 (mine.py, line 14)"),
        (["return int(self.t**5 < 10**18)", "pass", "", 8000], "use floats (mine.py, line 14)"),
        (["self.n += 1; return 0", "self.n = False"], "0 and not as False (mine.py, line 14)"),
        (["self.x = 0.0 / (self.t - 7); return 0"], "by zero (mine.py, line 14)"),
        (["return int(self.x < 10**20)"], "such as 1e20 (mine.py, line 14)"),
        (["return self.plays[0]", "self.plays = [0]"], "plays must be set in __init__"),
        (["self.fresh = 1; return 0"], "fresh must be set in __init__"),
        (["super().update(None); return 0"], "super() is not supported: in the class, write"),
        (["self.x = float(self.t << 62); return 0"], "round 2, self.x differs (mine.py, line 14)"),
        (["return int(self.t << 62 > 0)"], "round 2, its proposal differs (mine.py, line 14)"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_what_would_differ_is_one_message_with_the_users_line(plugin, capsys, parts, words):
    assert words in refusal(plugin(*parts), capsys)


def expression(draws, depth):
    if not depth:
        return draws.choice(["self.t", "self.horizon", "-2", "3", "0.5", "self.rng.integers(4)"])
    left, right = expression(draws, depth - 1), expression(draws, draws.randrange(depth))
    if draws.random() < 0.25:
        return f"({left}) ** {draws.choice([2, 9, -1])}"
    return f"({left}) {draws.choice(['+', '-', '*', '/', '//', '%'])} ({right})"


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.usefixtures("no_figures")
def test_a_generated_class_gives_the_same_regret_or_an_error(plugin, monkeypatch, seed):
    file = plugin(f"return int(abs({expression(random.Random(seed), 3)}) % 1e6) % 3", horizon=2000)
    try:
        fast, plain = both_ways(file, monkeypatch)
    except AssertionError:  # the command refused it
        with pytest.raises(ValueError, match=r"mine.py, line 14"):
            corral.run(file)
    else:
        assert fast == plain


MASTER = """
    import numpy as np
    import corral
    {mark}
    class Boss:
        def __init__(self, bases, rng):
            self.bases, self.rng = bases, rng
            self.p = np.full(len(bases), 1 / len(bases))
            self.drawn = 0
            for base in bases:
                base.restart({range})
        def propose(self, context):
            self.drawn = self.rng.choice(len(self.bases), p=self.p)
            arms = [base.propose(context) for base in self.bases]
            return arms[self.drawn]
        def update(self, loss):
            for i, base in enumerate(self.bases):
                if i == self.drawn:
                    base.update(corral.Feedback(True, {chance}, loss / self.p[i], {loss}))
                else:
                    base.update(corral.Feedback(False, self.p[i], 0, None))
"""


@pytest.fixture
def boss(study_file, tmp_path):
    def write(**parts):
        parts = {"mark": "", "range": "2", "chance": "self.p[i]", "loss": "loss"} | parts
        (tmp_path / "boss.py").write_text(textwrap.dedent(MASTER.format(**parts)))
        bases = {"b": [{"kind": "exp3"}, {"kind": "thompson"}]}
        masters = {"m": {"kind": "boss.py:Boss"}}
        return study_file(base_sets=bases, masters=masters, alone=False, horizons=[200])

    return write


def test_a_master_in_everyday_python_compiles(boss, monkeypatch):
    fast, plain = both_ways(boss(mark="@corral.compiled"), monkeypatch)
    assert fast == pytest.approx(plain)
    assert max(fast) < 0.3 * 200


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        (
            {"loss": "np.nan"},
            "Boss failed in round 1: ValueError: it gave a base a loss that is not",
        ),
        (
            {"loss": "np.nan", "mark": "@corral.compiled"},
            "Boss failed in round 1: ValueError: it gave",
        ),
        ({"loss": "loss + 2"}, "a loss outside [0, 1] to a base that needs one inside"),
        ({"chance": "2.0"}, "a probability outside [0, 1] (boss.py, line 19)"),
        ({"range": "np.inf"}, "Boss could not be built: ValueError: it restarted a base"),
    ],
)
def test_what_a_master_tells_its_bases_is_checked(boss, capsys, parts, words):
    assert words in refusal(boss(**parts), capsys)
