"""The forecast of `auto`: each item's loss, and a margin for optimism."""

import math

import numpy as np

from corral.algorithms.models.bayes import Bayes, logistic
from corral.algorithms.models.blend import Blend
from corral.algorithms.models.terms import Rows, Terms
from corral.core.limits import MAX_CANDIDATES
from corral.core.marks import compiled, out_of_line

BAYES_MARGIN = 0.62  # in standard deviations of the logit, over √ln(the model's time)
BLEND_MARGIN = 1.2  # in standard errors of an arm's mean loss
WIDEST = 1.0  # deviation about the blend's prediction, which is never near enough to 0 or 1
LONGEST_LEAD = 10.0  # in log likelihood, so that either model can take over again
DECISIVE = 4.0  # the lead past which the other model is not consulted
HANDICAP, YOUTH = 0.3, 3000  # the first handicap, and the rounds after which it has halved
TIE = 0.004  # the share by which the blend's squared error must be the lower, in the long run
RARE, COMMON = 0.04, 0.12  # mean rewards, between which the handicap comes in
IDLE_PACE = 4  # after those rounds, a blend that is not consulted learns from one in so many
MOST_OWN = 64  # products of a candidate's flags with the context


@compiled
class Forecast:
    """The mean of two models' predictions, weighted by their likelihoods.

    The blend is the better where the features decide the loss, and the Bayesian model where the
    loss is mostly noise. The owner fills `contexts`, `items` and `offered` before each call.
    """

    stored_fields = ("blend", "bayes", "lead", "rounds", "waiting")

    def __init__(self, blend: Blend, bayes: Bayes) -> None:
        self.blend, self.bayes = blend, bayes
        self.contexts, self.items = bayes.terms.context.rows, bayes.terms.item.rows
        self.offered = np.arange(len(self.items.flags))  # the rows of `items` that may be played
        self.losses, self.margins, self.waiting = np.zeros((3, len(self.offered)))
        self.lead = LONGEST_LEAD  # the blend's log likelihood, less the other's
        self.rounds = 0

    @out_of_line
    def predict(self, count: int) -> None:
        """Fill `losses` and `margins` for the first `count` of the offered items."""
        bayes, share = self.bayes, logistic(self.lead)
        if abs(self.lead) > DECISIVE:
            share = 1.0 if self.lead > 0 else 0.0
        bayes.read_context()
        width = BAYES_MARGIN * math.sqrt(math.log(20 + bayes.clock))
        for k in range(count):
            item, loss, margin = self.offered[k], 0.0, 0.0
            if share < 1 or not self.counts_plays():
                bayes.predict(item)
                loss = logistic(bayes.logit)
                margin = loss - logistic(bayes.logit - width * bayes.deviation)
            if share > 0:
                loss += share * (self.blend_loss(item) - loss)
            if share > 0 and self.counts_plays():
                plays = 1 + self.blend.plays[item] + self.waiting[item]
                error = bayes.spread.deviation() / math.sqrt(plays)
                margin += share * (BLEND_MARGIN * error - margin)
            elif share > 0:  # the Bayesian deviation, about this prediction and not its own
                near = max(0.01, min(loss, 0.99))
                reach = width * min(bayes.deviation, WIDEST)
                margin = near - logistic(math.log(near / (1 - near)) - reach)
            self.losses[k], self.margins[k] = loss, margin

    def wait(self, item: int, change: float) -> None:
        """Count one more open decision for an item, or one fewer."""
        self.bayes.wait(item, change)
        if self.counts_plays():
            self.waiting[item] = max(0.0, self.waiting[item] + change)

    @out_of_line
    def learn(self, item: int, loss: float) -> None:
        self.rounds += 1
        error = loss - self.bayes.learn(item, loss)
        if self.lead >= -DECISIVE or self.rounds < YOUTH or self.rounds % IDLE_PACE == 0:
            gain = (1 + self.handicap()) * error**2 - (loss - self.blend_loss(item)) ** 2
            lead = self.lead + gain / (2 * self.bayes.spread.deviation() ** 2)
            self.lead = max(-LONGEST_LEAD, min(lead, LONGEST_LEAD))
            self.teach_blend(item, loss)

    def handicap(self) -> float:
        """Return the share that is added to the Bayesian model's squared error.

        On labelled data the blend ranks the arms better than its early errors suggest. So it is
        favoured at first, unless rewards are rare. A tie goes to the Bayesian model, since two
        models tie while only one arm is played, and the blend would never try another.
        """
        reward = 1 - self.bayes.spread.mean
        commonness = min(1.0, max(0.0, (reward - RARE) / (COMMON - RARE)))
        return HANDICAP * commonness / (1 + (self.rounds / YOUTH) ** 2) - TIE

    def counts_plays(self) -> bool:
        """Say whether an item is the same in every round, so that the blend can count its plays."""
        return True

    def blend_loss(self, item: int) -> float:
        return float(self.blend.predict(self.contexts.dense[0])[item])

    def teach_blend(self, item: int, loss: float) -> None:
        self.blend.learn(self.contexts.dense[0], item, loss, 1.0)


@compiled
class CandidateForecast(Forecast):
    """A forecast for candidates. The blend has one arm, and reads the context and a candidate.

    `widths` are those of a context and of a candidate. The blend has `places` for each, and where
    those are fewer, features are added up. `match` is as for `Terms`.
    """

    def __init__(
        self, widths: list[int], places: list[int], match: bool, rng: np.random.Generator
    ) -> None:
        self.row = np.zeros(max(sum(places), 3))  # fewer would need a build of their own
        self.context_places, self.item_places = places
        terms = Terms(Rows(1, widths[0]), Rows(MAX_CANDIDATES, widths[1]), match, MOST_OWN)
        super().__init__(Blend(1, len(self.row), rng, crossed=places[0]), Bayes(terms))

    def counts_plays(self) -> bool:
        return False

    @out_of_line
    def fill_row(self, item: int) -> None:
        row, context, candidate = self.row, self.contexts.dense[0], self.items.dense[item]
        for i in range(len(row)):
            row[i] = 0.0
        for i in range(len(context) if self.context_places else 0):
            row[i % self.context_places] += context[i]
        for i in range(len(candidate)):
            row[self.context_places + i % self.item_places] += candidate[i]

    def blend_loss(self, item: int) -> float:
        self.fill_row(item)
        return float(self.blend.predict(self.row)[0])

    def teach_blend(self, item: int, loss: float) -> None:
        self.fill_row(item)
        self.blend.learn(self.row, 0, loss, 1.0)
