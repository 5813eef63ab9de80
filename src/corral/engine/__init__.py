"""The round loop, its seeds, and all of the Numba glue."""
