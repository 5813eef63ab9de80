"""The probability with which a base proposes each action, for a decision's propensity.

A built-in base with no method `chances` is read from outside, just after it has proposed.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from corral.algorithms.adapters import unwrap
from corral.algorithms.bases import BASES
from corral.algorithms.bases.brittle import BROKEN
from corral.algorithms.bases.coba_learners import CobaBase, OverActions
from corral.algorithms.policies import ask_twice
from corral.algorithms.sampling import fill_greedy
from corral.core.protocols import Floats

Law = Callable[[Any], float]  # from an action to its probability
KINDS = {cls: kind for kind, cls in BASES.items()}
SAMPLES = 4095  # of linear Thompson sampling's posterior
GRID = np.linspace(1, 0, 200) ** 3


def law_of(base: Any, context: Any, proposal: Any) -> Law:
    """Return the law of a base that has just made a `proposal`, and has no method `chances`.

    One that says nothing of its law is taken to be deterministic.
    """
    inner: Any = unwrap(base)
    if hasattr(base, "law_of"):  # a wrapper of ours, which renames the actions
        return base.law_of(context, proposal)  # type: ignore[no-any-return]
    if isinstance(inner, CobaBase):
        law = _coba_law(inner._learner, inner._actions)
        return lambda arm: law(inner._actions[arm]) if arm in range(len(inner._actions)) else 0.0
    if isinstance(inner, OverActions):
        return _coba_law(inner, context[1])
    if type(inner) in KINDS and hasattr(base, "_checked"):
        chances = _built_in(inner, lambda: base._checked(context), proposal)
        if chances is not None:
            return over_arms(chances)
    return lambda action: float(np.array_equal(proposal, action))


def over_arms(chances: Floats) -> Law:
    return lambda arm: float(chances[int(arm)]) if arm in range(len(chances)) else 0.0


def _coba_law(base: OverActions, actions: Any) -> Law:
    def law(action: Any) -> float:
        if np.array_equal(action, base.action):
            return 1.0 if base.probability is None else float(base.probability)
        if base.probability in (None, 1) or not base.learner.has_score:
            return 0.0
        return float(base.learner.score(base.context, actions, action))

    return law


def _built_in(base: Any, context: Callable[[], Any], proposal: Any) -> Floats | None:
    from scipy import special

    match KINDS[type(base)]:
        case "ucb_published" if base.rounds < 2:
            return _greedy(base.bounds, 1.0)
        case "ucb" | "ucb_published" | "linucb":
            return _greedy(base.bounds)
        case "shared_linucb":
            return _greedy(base.bounds[: len(context())])
        case "decaying_greedy":
            explores = base.rounds >= len(base.pulls)
            return _greedy(base.means, min(1, base.scale / (base.rounds + 1)) if explores else 0)
        case "epoch_greedy" if base.greedy_rounds <= 0:
            return _greedy(np.zeros(base.policies.arms))
        case "explore_first" if base.exploring:
            return _greedy(np.zeros(base.policies.arms))
        case "brittle" if base.choice == BROKEN:
            return _greedy(np.zeros(2))
        case "iltcb":
            return np.array(base.chances[base.context])
        case "bistro" | "bistro_plus":  # given its playout, under which every arm is possible
            own, rng = base.relaxation, np.random.default_rng(0)
            best, lead = ask_twice(own.policies, own.potential, own.context, own.policy.copy(), rng)
            arms = range(own.policies.arms)
            return np.array([own.chance_of(arm == best, lead, base.floor) for arm in arms])
        case "thompson":
            a, b = base.losses[:, None], base.wins[:, None]
            means = a / (a + b)
            deviations = np.sqrt(means * (1 - means) / (a + b + 1))
            return _least(means, deviations, lambda x: special.betainc(a, b, x.clip(0, 1)))
        case "disjoint_thompson":
            rows = np.linalg.solve(base.factors.transpose(0, 2, 1), base.context[None, :, None])
            means = (rows * base.targets[:, :, None]).sum(axis=1)
            deviations = base.scale * np.linalg.norm(rows, axis=1)
            if not deviations.all():
                return _greedy(base.bounds)
            return _least(means, deviations, lambda x: special.ndtr((x - means) / deviations))
        case "linear_thompson":
            return _sampled(base, context(), proposal)
    return None


def _greedy(values: Floats, epsilon: float = 0.0) -> Floats:
    fill_greedy(values, epsilon, chances := np.zeros(len(values)))
    return chances


def _least(means: Floats, deviations: Floats, cdfs: Callable[[Floats], Floats]) -> Floats:
    """Integrate the probability that each of some independent draws is the least.

    The least lies below `high`. A narrow law matters only near there, so the grid is finest there.
    """
    low, high = (means - 7 * deviations).min(), (means + 10 * deviations).min()
    above = (1 - cdfs(high - (high - low) * GRID)).clip(1e-300)
    # In each cell, the chance that the least falls there is shared in proportion to the hazards.
    hazards = (-np.diff(np.log(above))).clip(1e-300)
    chances = (hazards / hazards.sum(axis=0)) @ -np.diff(above.prod(axis=0))
    return np.asarray(chances.clip(1e-12) / chances.sum())


def _sampled(base: Any, rows: Floats, proposal: int) -> Floats:
    """Estimate linear Thompson sampling's law from further draws, together with its own."""
    rng = np.random.default_rng(np.frombuffer(base.theta.tobytes(), np.uint64))
    noise = base.spread * rng.standard_normal((len(base.theta), SAMPLES))
    losses = rows[:, : len(noise)] @ np.linalg.solve(base.factor, base.targets[:, None] + noise)
    least = losses == losses.min(axis=0)
    counts = (least / least.sum(axis=0)).sum(axis=1)
    counts[proposal] += 1
    return np.asarray(counts / (SAMPLES + 1))
