"""From a study to its runs: planning, picking, tuning, tracing and the store."""
