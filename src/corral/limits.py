"""Limits on input. They lie far above real use, and catch slips such as an extra exponent."""

MIN_HORIZON = 3  # β = exp(1/ln T) needs ln T > 1
MAX_HORIZON = 2**32
MAX_HORIZONS = 64
MAX_RUNS = 100_000
MAX_BASES = 1_024
MAX_ARMS = 10_000
MAX_STUDY_BYTES = 2**20
