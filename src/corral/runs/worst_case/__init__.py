"""Finding each learner's worst instance and best tuning, and keeping them."""
