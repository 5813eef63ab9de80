"""Studies: from a YAML file to runs, and from runs to tables."""
