"""Randomised trees (Geurts, Ernst and Wehenkel, 2006), regrown in turn on the latest rounds."""

import numpy as np

from corral.algorithms.models.parts import Memory
from corral.algorithms.models.predictor import Predictor
from corral.algorithms.sampling import uniform
from corral.core.limits import MAX_CELLS
from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Count, NonNegative

NODES = 256  # in a tree
TRIES = 12  # splits at each node
SMALLEST = 8  # rounds in a node that is split
DOUBT = 10.0  # the rounds that a parent's mean counts as
PACE = 16  # trees that are regrown while the memory is renewed once


@compiled
class Forest(Predictor):
    """This base predicts each arm's loss by some randomised trees, on features of any scale.

    Each node keeps the best of 12 random splits. A node's mean loss for an arm is shrunk towards
    its parent's, which counts as 10 rounds. Every round is added to the trees at once, and from
    time to time one tree is regrown. It plays the arm of least predicted loss.

    Args:
        trees: How many trees there are. Each has at most 256 nodes.
        memory: How many of the latest rounds it keeps, from which to regrow them.
        optimism: As for the kind `scaled_linear`.
        forgets: As for the kind `scaled_linear`.

    Reference:
        Geurts, Ernst and Wehenkel (2006). Extremely Randomized Trees. Machine Learning 63. Their
        trees are grown once, and are not shrunk.

    Example:
        >>> from corral import make_base
        >>> base = make_base("forest", arms=2, dimension=1, seed=0)
        >>> for age, arm in [(20, 0), (20, 1), (70, 0), (70, 1)] * 12:
        ...     base.learn([age], arm, float(arm == (age < 40)), 0.5)  # arm 0 suits the young
        >>> base.propose([20]), base.propose([70])
        (0, 1)
    """

    title = "forest"
    stored_fields = (
        *Predictor.stored_fields,
        *("memory", "features", "thresholds", "children", "counts", "sums", "turn", "wait"),
    )

    def __init__(
        self,
        arms: int,
        dimension: int,
        rng: np.random.Generator,
        *,
        trees: Count = 12,
        memory: Count = 2048,
        optimism: NonNegative = 0.0,
        forgets: bool = True,
    ) -> None:
        super().__init__(arms, dimension, rng, optimism, forgets)
        if trees * NODES * arms > MAX_CELLS:
            raise ValueError(f"trees × arms is above the limit of {MAX_CELLS // NODES:,}")
        self.memory = Memory(memory, dimension)
        self.features = np.zeros((trees, NODES), np.int64)
        self.thresholds = np.zeros((trees, NODES))
        self.children = np.zeros((trees, NODES), np.int64)  # the first of two, or 0 at a leaf
        self.counts = np.zeros((trees, NODES, arms))
        self.sums = np.zeros((trees, NODES, arms))
        self.turn = 0  # the tree that is regrown next
        self.wait = 0  # rounds until then
        self.means = np.zeros(arms)
        self.order = np.zeros(memory, np.int64)  # a node's rounds lie together, from its `starts`
        self.starts, self.stops = np.zeros(NODES, np.int64), np.zeros(NODES, np.int64)
        self.left_counts, self.left_sums = np.zeros(arms), np.zeros(arms)

    def below(self, tree: int, node: int) -> int:
        """Return the next node on the context's way down, or −1 after a leaf."""
        right = self.context[self.features[tree, node]] > self.thresholds[tree, node]
        return int(self.children[tree, node] + right) if self.children[tree, node] else -1

    def estimate(self) -> None:
        means, trees = self.means, len(self.features)
        for arm in range(len(means)):
            self.predictions[arm] = 0.0
        for tree in range(trees):
            for arm in range(len(means)):
                means[arm] = self.typical
            node = 0
            while node >= 0:
                counts, sums = self.counts[tree, node], self.sums[tree, node]
                for arm in range(len(means)):
                    means[arm] = (sums[arm] + DOUBT * means[arm]) / (counts[arm] + DOUBT)
                node = self.below(tree, node)
            for arm in range(len(means)):
                self.predictions[arm] += means[arm] / trees

    def fit(self, arm: int, loss: float) -> None:
        self.memory.add(self.context, arm, loss)
        for tree in range(len(self.features)):
            node = 0
            while node >= 0:
                self.counts[tree, node, arm] += 1
                self.sums[tree, node, arm] += loss
                node = self.below(tree, node)
        self.wait -= 1
        if self.wait <= 0:
            self.grow(self.turn)
            self.turn = (self.turn + 1) % len(self.features)
            self.wait = self.memory.held() // PACE

    def forget(self) -> None:
        self.memory.added = self.wait = 0
        for tree in range(len(self.features)):
            self.grow(tree)

    @out_of_line
    def grow(self, tree: int) -> None:
        """Regrow a tree level by level, until its nodes are small or there is room for no more."""
        for place in range(self.memory.held()):
            self.order[place] = place
        self.starts[0], self.stops[0], node, made = 0, self.memory.held(), 0, 1
        while node < made:
            start, stop = self.starts[node], self.stops[node]
            self.count(tree, node)
            self.children[tree, node] = 0
            if stop - start >= SMALLEST and made + 2 <= NODES and self.choose(tree, node):
                middle = self.part(tree, node)
                self.children[tree, node] = made
                self.starts[made], self.stops[made] = start, middle
                self.starts[made + 1], self.stops[made + 1] = middle, stop
                made += 2
            node += 1

    def count(self, tree: int, node: int) -> None:
        counts, sums, memory = self.counts[tree, node], self.sums[tree, node], self.memory
        for arm in range(len(counts)):
            counts[arm] = sums[arm] = 0.0
        for place in self.order[self.starts[node] : self.stops[node]]:
            counts[memory.arms[place]] += 1
            sums[memory.arms[place]] += memory.losses[place]

    def choose(self, tree: int, node: int) -> bool:
        """Keep the best of some random splits, and say whether any helps."""
        rounds, best = self.order[self.starts[node] : self.stops[node]], 1e-9
        for _ in range(TRIES):
            feature = uniform(len(self.context), self.rng)
            values = self.memory.contexts[feature]
            one = values[rounds[uniform(len(rounds), self.rng)]]
            for _ in range(8):  # look for another value, as a flag has few
                other = values[rounds[uniform(len(rounds), self.rng)]]
                if other != one:
                    gain = self.gain(tree, node, feature, one / 2 + other / 2)
                    if gain > best:
                        best, self.features[tree, node] = gain, feature
                        self.thresholds[tree, node] = one / 2 + other / 2
                    break
        return best > 1e-9

    def gain(self, tree: int, node: int, feature: int, threshold: float) -> float:
        """Return how far a split lowers the squared error, with small sides discounted."""
        memory, counts, sums = self.memory, self.left_counts, self.left_sums
        for arm in range(len(counts)):
            counts[arm] = sums[arm] = 0.0
        values, arms, losses = memory.contexts[feature], memory.arms, memory.losses
        for place in self.order[self.starts[node] : self.stops[node]]:
            left = 1.0 if values[place] <= threshold else 0.0
            counts[arms[place]] += left
            sums[arms[place]] += left * losses[place]
        gain = 0.0
        for arm in range(len(counts)):
            count = self.counts[tree, node, arm]
            excess = sums[arm] - counts[arm] * self.sums[tree, node, arm] / max(count, 1.0)
            gain += excess * excess * (1 / (counts[arm] + 1) + 1 / (count - counts[arm] + 1))
        return gain

    def part(self, tree: int, node: int) -> int:
        """Move the rounds that go left to the front, and return where the others start."""
        order, middle = self.order, int(self.starts[node])
        values = self.memory.contexts[self.features[tree, node]]
        for k in range(self.starts[node], self.stops[node]):
            if values[order[k]] <= self.thresholds[tree, node]:
                order[k], order[middle] = order[middle], order[k]
                middle += 1
        return middle
