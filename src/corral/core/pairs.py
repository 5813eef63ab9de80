"""The four losses that the environment `pairs` deals, and that the base `brittle` can read."""

# The (better, worse) losses of two pairs of arms. No loss is twice another, or a master that
# doubles its first feedback could hand over a value that looks genuine.
GOOD_PAIR = (0.11, 0.2)
BAD_PAIR = (0.31, 0.43)
