"""The stable base that the Remark's shared feedback misleads."""

from corral.algorithms.bases.exp4 import Exp4
from corral.core.leap import Leap
from corral.core.marks import compiled


@compiled
class ClippedExp4(Exp4):
    """Clipped EXP4 cuts every weighted loss down to 1, and keeps its tuning for the range 1.

    With losses of 0 or 1, it so learns from the raw loss of each round in which it is fed. If its
    probability of that does not depend on its proposal, and the data are i.i.d., those rounds are a
    fair sample. Its regret over them is at most its regret alone, and they are at least 1 round in
    ρ. So on such data it is weakly stable, in the sense of the paper's Definition 14, with α = 1.

    Under `feedback: agreeing` it is fed more often when it proposes a popular arm, and so
    overestimates that arm's loss. It shows that stability alone does not cover such feedback.

    Args:
        scale: A factor on the learning rate.
        mixing: As for `exp4`.

    Reference:
        This is the project's own counter-example to the Remark in Section 3.2 of: Agarwal, Luo,
        Neyshabur and Schapire (2017). Corralling a Band of Bandit Algorithms. Conference on
        Learning Theory (COLT).

    Example:
        >>> from corral import Feedback, make_base
        >>> base, played = make_base("clipped_exp4", arms=2, contexts=1, horizon=4000, seed=0), []
        >>> for turn in range(4000):
        ...     played.append(base.propose(0))
        ...     loss, chance = [(0.3, 1.0), (1.0, 0.1)][played[-1]]  # arm 0 is better, and popular
        ...     fed = chance == 1 or turn % 10 == 0
        ...     base.update(Feedback(fed, chance, fed * loss / chance, loss if fed else None))
        >>> played[-100:].count(1) > 90  # it ends up preferring the worse arm
        True
    """

    title = "clipped EXP4"
    changes_only_at_losses = False  # a skip would hand it a loss that is not clipped
    regret_bound = None  # type: ignore[assignment]  # clipping breaks that of EXP4

    def restart(self, loss_range: float) -> None:
        self.reset(1.0)

    def felt(self, weighted_loss: float) -> float:
        return min(1.0, weighted_loss)

    def slack(self, leap: Leap) -> None:
        for x in range(len(self.advice)):
            for a in range(self.arms):
                for way in range(leap.ways(x, a)):
                    clipped = min(1.0, leap.size / leap.chance_fed(x, a, way))
                    leap.thin_way(x, a, way, 1.0, clipped / max(self.own_law[x, a], 1e-300))
        self.keep_weights(leap)
