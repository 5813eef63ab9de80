"""The terms of a sparse model of one context and one item, each named by a key."""

import math

import numpy as np

from corral.algorithms.models.parts import Scaler
from corral.algorithms.vectors import dot
from corral.core.contexts import MOST_FLAGS, key_of
from corral.core.marks import compiled, out_of_line
from corral.core.protocols import Floats

# The groups of terms, each with a prior variance of its own.
CONTEXT, FLAG, FLAG_BY_CONTEXT, NUMBER, NUMBER_BY_CONTEXT, SIMILARITY = GROUPS = range(6)
MOST_PAIRS = 1024  # products in one group; if there would be more, the group is left out
CONSTANT, MATCH = key_of("constant"), key_of("match")


@compiled
class Rows:
    """The features of some contexts or items, as `core.contexts.Features` holds them."""

    def __init__(self, count: int, width: int, most_flags: int = MOST_FLAGS) -> None:
        self.dense = np.zeros((count, width))
        self.numbers = np.zeros((count, width))
        self.flags = np.zeros(count, np.int64)  # how many each row has
        self.keys = np.zeros((count, most_flags), np.int64)
        self.values = np.zeros((count, most_flags))


@compiled
class Side:
    """One row of `rows` as a list of keys and values: first its flags, and then its numbers.

    The numbers are centred and scaled, and each of the two parts has a length of about 1. So a
    prior means the same however many features there are.
    """

    stored_fields = ("scaler", "squares")

    def __init__(self, rows: Rows, name: str) -> None:
        width = rows.numbers.shape[1]
        self.rows = rows
        self.scaler = Scaler(width)
        self.squares = 0.0  # the sum of the scaled rows' squared lengths
        self.scaled = np.zeros(width)
        self.names = np.array([key_of(f"{name} {i}") for i in range(width)], np.int64)
        self.keys = np.zeros(width + rows.keys.shape[1], np.int64)
        self.values = np.zeros(len(self.keys))
        self.flags = self.count = 0
        self.length = 0.0  # of this scaled row, squared

    @out_of_line
    def read(self, row: int) -> None:
        rows, scaled = self.rows, self.scaled
        self.flags = count = rows.flags[row]
        shrink = 1 / math.sqrt(max(1.0, dot(rows.values[row, :count], rows.values[row])))
        for k in range(count):
            self.keys[k], self.values[k] = rows.keys[row, k], shrink * rows.values[row, k]
        self.scaler.scale(rows.numbers[row], scaled)
        self.length = dot(scaled, scaled)
        shrink = 1 / math.sqrt(max(1.0, (self.squares + self.length) / (self.scaler.count + 1)))
        for i in range(len(scaled)):
            scaled[i] *= shrink
            if scaled[i] != 0 or rows.numbers[row, i] != 0:
                self.keys[count], self.values[count] = self.names[i], scaled[i]
                count += 1
        self.count = count

    def add(self, row: int) -> None:
        """Count the row that was last read into the scale."""
        self.squares += self.length
        self.scaler.add(self.rows.numbers[row])


@compiled
class Terms:
    """The item's features, alone and multiplied by each of the context's.

    If the two `match`, as embeddings of one length do, there is also the product of each pair of
    matching numbers, and their sum. The key of a product is the exclusive or of its factors' keys.
    An item's flags are multiplied by the context only if that makes at most `most_own` terms.
    """

    stored_fields = ("context", "item", "similarities")

    def __init__(self, contexts: Rows, items: Rows, match: bool, most_own: int) -> None:
        self.context, self.item = Side(contexts, "context"), Side(items, "item")
        self.match = match
        self.most_own = most_own
        self.similarities = Scaler(1)
        self.similarity, self.scaled = np.zeros(1), np.zeros(1)
        most = len(self.context.keys) + 2 * (len(self.item.keys) + MOST_PAIRS) + 2
        self.keys, self.groups = np.zeros(most, np.int64), np.zeros(most, np.int64)
        self.values = np.zeros(most)
        self.count = 0
        self.shared = 0  # the first so many terms are the same for every item

    def put(self, key: int, value: float, group: int) -> None:
        count = self.count
        self.keys[count], self.values[count], self.groups[count] = key, value, group
        self.count = count + 1

    @out_of_line
    def read_context(self) -> None:
        context, self.count = self.context, 0
        context.read(0)
        self.put(CONSTANT, 1.0, CONTEXT)
        for i in range(context.count):
            self.put(context.keys[i], context.values[i], CONTEXT)
        self.shared = self.count

    @out_of_line
    def read_item(self, row: int) -> None:
        context, item, self.count = self.context, self.item, self.shared
        item.read(row)
        own = item.flags * context.count <= self.most_own
        pairs = (item.count - item.flags) * context.count <= MOST_PAIRS
        for j in range(item.count):
            key, value, is_flag = item.keys[j], item.values[j], j < item.flags
            self.put(key ^ CONSTANT, value, FLAG if is_flag else NUMBER)
            group = FLAG_BY_CONTEXT if is_flag else NUMBER_BY_CONTEXT
            for i in range(context.count if (own if is_flag else pairs) else 0):
                self.put(key ^ context.keys[i], value * context.values[i], group)
        if self.match:
            self.similarity[0] = _bounded_dot(context.rows.numbers[0], item.rows.numbers[row])
            self.similarities.scale(self.similarity, self.scaled)
            self.put(MATCH, self.scaled[0], SIMILARITY)
            stretch = math.sqrt(len(item.scaled))
            for i in range(0 if pairs else len(item.scaled)):
                product = stretch * context.scaled[i] * item.scaled[i]
                self.put(context.names[i] ^ item.names[i], product, NUMBER_BY_CONTEXT)

    @out_of_line
    def add(self, row: int) -> None:
        """Count the context and the item that were last read into the scales."""
        self.context.add(0)
        self.item.add(row)
        self.similarities.add(self.similarity)


@compiled
def _bounded_dot(first: Floats, second: Floats) -> float:
    total = 0.0
    for i in range(len(first)):
        total += max(-1e148, min(first[i], 1e148)) * max(-1e148, min(second[i], 1e148))
    return total
