"""CORRAL in the user's own loop."""

import math
import numbers
from collections.abc import Iterable
from typing import Any

import numpy as np

from corral.algorithms.adapters import NeverRestarted, with_restart
from corral.algorithms.masters.corral import CorralMaster
from corral.core.limits import MIN_HORIZON
from corral.core.protocols import Floats
from corral.core.seeds import own_stream
from corral.live import saving


class Corral:
    """CORRAL over any bases and any actions, with the update that the engine compiles.

    A base has `propose(context)` and `update(feedback)`, and may have `restart(loss_range)`.

    Each round is one `propose` and then one `update`. A call out of that order, or past the
    horizon, raises RuntimeError; a loss outside [0, 1] raises ValueError. Neither changes
    anything. It can be pickled between any two calls, if its bases can.

    Args:
        bases: The M bases.
        horizon: The number of rounds T.
        eta: The first learning rate. The default is √(M/T).
        seed: Anything that `numpy.random.default_rng` takes.

    Example:
        >>> import corral
        >>> bases = [corral.make_base("fixed", arms=2, arm=arm) for arm in (0, 1)]
        >>> master = corral.Corral(bases, horizon=1000, seed=0)
        >>> for _ in range(1000):
        ...     action = master.propose(None)
        ...     master.update([0.9, 0.1][action])
        >>> bool(master.probabilities[1] > 0.9)
        True
    """

    __module__ = "corral"  # so that pickles name the public class

    def __init__(
        self, bases: Iterable[Any], horizon: int, eta: float | None = None, seed: Any = None
    ) -> None:
        bases = tuple(bases)
        _check_arguments(bases, horizon, eta)
        self._horizon = int(horizon)
        self._master = CorralMaster(
            [with_restart(base) for base in bases],
            self._horizon,
            own_stream(seed, "master"),
            eta=eta,
        )
        self._bases = bases
        self._rounds = 0
        self._awaiting_loss = False

    @property
    def bases(self) -> tuple[Any, ...]:
        return self._bases

    @property
    def horizon(self) -> int:
        return self._horizon

    @property
    def rounds(self) -> int:
        """How many rounds are complete."""
        return self._rounds

    @property
    def probabilities(self) -> Floats:
        """The current sampling distribution over the bases."""
        return self._master.probabilities.copy()

    def propose(self, context: Any = None) -> Any:
        """Show `context` to the bases, draw one, and return its action."""
        if self._awaiting_loss:
            raise RuntimeError("propose was called twice: give the last action's loss to update")
        if self._rounds == self._horizon:
            raise RuntimeError(f"all {self._horizon} rounds of the horizon have been played")
        action = self._master.propose(context)
        self._awaiting_loss = True
        return action

    def update(self, loss: float) -> None:
        """Report the loss, in [0, 1], of the action last proposed."""
        if not self._awaiting_loss:
            raise RuntimeError("update was called with no action waiting: call propose first")
        if not isinstance(loss, numbers.Real | np.bool_) or not 0 <= loss <= 1:
            raise ValueError(f"loss must be a number in [0, 1], not {loss!r}")
        # Closed first, so that if a base raises, the round cannot be fed to the others twice.
        self._awaiting_loss = False
        self._rounds += 1
        self._master.update(float(loss))

    def __getstate__(self) -> dict[str, Any]:
        return {
            "format": saving.FORMAT,
            "bases": list(self._bases),
            "horizon": self._horizon,
            "rounds": self._rounds,
            "awaiting_loss": self._awaiting_loss,
            "master": saving.save(self._master, saving.MASTER),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        saving.check_format(state)
        self._bases = tuple(state["bases"])
        self._horizon = state["horizon"]
        self._rounds = state["rounds"]
        self._awaiting_loss = state["awaiting_loss"]
        # Building a master restarts its bases, which must not happen to saved ones.
        shielded = [NeverRestarted(base) for base in self._bases]
        self._master = CorralMaster(shielded, self._horizon, own_stream(0, "master"))
        self._master.band.bases = tuple(map(with_restart, self._bases))
        saving.restore(self._master, saving.MASTER, state["master"])


def _check_arguments(bases: tuple[Any, ...], horizon: int, eta: float | None) -> None:
    if not bases:
        raise ValueError("bases must hold at least one base")
    for place, base in enumerate(bases):
        methods = (getattr(base, name, None) for name in ("propose", "update"))
        if isinstance(base, type) or not all(map(callable, methods)):
            raise TypeError(f"base {place} must be an object with propose and update, not {base!r}")
    if len(set(map(id, bases))) < len(bases):
        raise ValueError("the same object is in bases twice: make one for each place")
    if not (isinstance(horizon, numbers.Real) and horizon >= MIN_HORIZON and horizon % 1 == 0):
        raise ValueError(
            f"horizon must be a whole number of at least {MIN_HORIZON}, not {horizon!r}"
        )
    if eta is not None and not (isinstance(eta, numbers.Real) and 0 < eta < math.inf):
        raise ValueError(f"eta must be positive and finite, not {eta!r}")
