import os
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest
from helpers import Recorder, bernoulli, contextual, new_game, rng

from corral import compiled
from corral.algorithms.bases.exp3 import Exp3
from corral.algorithms.masters.alone import Alone
from corral.algorithms.masters.corral import CorralMaster
from corral.compiler import jit
from corral.simulate.exact import Game

pytestmark = pytest.mark.slow


def python(script, cwd=None):
    command = [sys.executable, "-B", "-c", textwrap.dedent(script)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([".", *sys.path])}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_regret_agrees_with_a_plain_loop_over_policies():
    instance = contextual(400)
    bases = [Recorder(0), Recorder(2)]
    game = Game(CorralMaster(bases, 400, rng()), instance.start(rng(1)))
    jit.play(game, 400)
    means = instance.means[0, 0]
    best = min(instance.policy_table, key=lambda row: sum(means[x, row[x]] for x in range(5)))
    played = [0 if feedback.drawn else 2 for feedback in bases[0].feedback]
    pairs = zip(bases[0].contexts, played, strict=True)
    assert game.regret == pytest.approx(sum(means[x, a] - means[x, best[x]] for x, a in pairs))


def test_a_plain_base_runs_beside_a_compiled_one_and_sees_every_round():
    plain = Recorder(1)
    master = CorralMaster([Exp3(2, 50, rng()), plain], 50, rng(1))
    jit.play(Game(master, bernoulli([0.2, 0.8], 50).start(rng(2))), 50)
    assert len(plain.contexts) == len(plain.feedback) == 50
    assert {feedback.loss is None for feedback in plain.feedback} == {True, False}


def test_no_round_is_played_past_the_horizon():
    game = new_game(bernoulli([0.2, 0.8], 10), [{"kind": "exp3"}])
    with pytest.raises(ValueError, match="horizon"):
        jit.play(game, 11)


def test_memory_does_not_grow_with_the_horizon():
    output = python("""
        import psutil
        from helpers import bernoulli, new_game
        from corral.compiler import jit
        for horizon in 10**4, 10**7:
            bases, master = [{"kind": "exp3"}] * 2, {"kind": "corral"}
            game = new_game(bernoulli([0.2, 0.8], horizon), bases, master)
            jit.play(game, horizon)
            # Not ru_maxrss, which a child inherits from a large parent.
            status = psutil.LINUX and open("/proc/self/status").read()
            now = psutil.Process().memory_info().rss
            print(status.split("VmHWM:")[1].split()[0] if status else now)
    """)
    short, long = map(int, output.split())
    assert long < 1.01 * short


def test_the_cache_never_serves_code_from_before_an_edit(tmp_path):
    (tmp_path / "mine.py").write_text(
        textwrap.dedent("""
        from choice import ARM
        from corral import compiled
        @compiled
        class Mine:
            def restart(self, loss_range): pass
            def propose(self, context): return ARM
            def update(self, feedback): pass
        """)
    )
    script = """
        from helpers import bernoulli, rng
        from mine import Mine
        from corral.simulate import exact as game
        from corral.compiler import jit
        from corral.algorithms.masters.alone import Alone
        played = game.Game(Alone(Mine()), bernoulli([0, 1], 10).start(rng()))
        jit.play(played, 10)
        print(played.regret)
    """
    for arm, regret in (0, 0), (1, 10):
        (tmp_path / "choice.py").write_text(f"ARM = {arm}")
        assert float(python(script, tmp_path)) == regret


class Careless:
    def __init__(self):
        self.total = 0
        self.counts = np.zeros(2)

    def restart(self, loss_range):
        pass

    def propose(self, context):
        return 0


@compiled
class Truncates(Careless):
    def update(self, feedback):
        self.total += feedback.weighted_loss


@compiled
class Rebinds(Careless):
    def update(self, feedback):
        self.counts = self.counts + 1


@compiled
class Overruns(Careless):
    def update(self, feedback):
        self.counts[2] = 1


@pytest.mark.parametrize(
    ("cls", "error", "words"),
    [
        (Truncates, jit.CannotCompile, "Truncates.total is given a float"),
        (Rebinds, jit.CannotCompile, "Rebinds.counts cannot be replaced"),
        (Overruns, IndexError, "out of bounds"),
    ],
)
def test_slips_in_a_compiled_class_are_errors(cls, error, words):
    with pytest.raises(error, match=words):
        jit.play(Game(Alone(cls()), bernoulli([0.5], 5).start(rng())), 5)


def test_a_damaged_or_unwritable_cache_is_compiled_afresh(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    script = """
        from helpers import bernoulli, new_game
        from corral.compiler import jit
        jit.play(game := new_game(bernoulli([0, 1], 10), [{"kind": "fixed", "arm": 1}]), 10)
        print(game.regret)
    """
    assert float(python(script)) == 10
    (index,) = tmp_path.rglob("*.nbi")
    (build,) = tmp_path.rglob("*.nbc")
    damaged = bytearray(build.read_bytes())
    damaged[512:1024] = bytes(512)  # in the machine code, which Numba would run
    build.write_bytes(damaged)
    assert float(python(script)) == 10
    assert build.read_bytes() != damaged
    index.unlink()
    index.mkdir()  # which not even root can write to
    assert float(python(script)) == 10


@pytest.mark.parametrize("suffix", ["nbi", "1.nbc", "sha256"])
def test_a_kept_build_is_used_just_if_no_bit_of_it_has_changed(tmp_path, suffix):
    kept = [tmp_path / f"jit.play-9.{each}" for each in ("nbi", "1.nbc")]
    with jit._checked(tmp_path, "play"):
        for file in kept:
            file.write_bytes(b"code")
    with jit._checked(tmp_path, "play"):
        assert all(map(Path.exists, kept))
    (file,) = tmp_path.glob(f"*.{suffix}")
    file.write_bytes(bytes([(whole := file.read_bytes())[0] ^ 1]) + whole[1:])
    with jit._checked(tmp_path, "play"):
        assert not any(map(Path.exists, kept))


def test_numba_s_file_of_settings_can_turn_compiling_off(tmp_path, monkeypatch):
    (tmp_path / ".numba_config.yaml").write_text("disable_jit: 1\n")
    with monkeypatch.context() as patch:
        patch.chdir(tmp_path)
        jit.play(game := new_game(bernoulli([0, 1], 10), [{"kind": "fixed", "arm": 1}]), 10)
        assert game.regret == 10 and not jit.is_on()
    assert jit.is_on()


def test_an_untested_numba_is_slow_and_not_wrong(monkeypatch):
    monkeypatch.setattr(jit, "NUMBA_SERIES", "0.1.")
    monkeypatch.setattr(jit, "_numba_is_known", jit._numba_is_known.__wrapped__)
    monkeypatch.setattr(jit, "_build", None)
    game = new_game(bernoulli([0, 1], 10), [{"kind": "fixed", "arm": 1}])
    with pytest.warns(UserWarning, match="install numba==0.1"):
        jit.play(game, 10)
    assert game.regret == 10
