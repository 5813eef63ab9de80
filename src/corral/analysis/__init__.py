"""From runs to statistics and their tables, with a module for each topic."""

# Each is a file NAME.csv in a study's folder. The Snakefile reads this without importing pandas.
TABLES = (
    *("regret", "picking", "search", "summary", "fits", "instances", "stability", "trace"),
    *("cross_check", "agreement", "curves", "draws", "comparisons", "scores", "standings", "wins"),
    *("attack_losses", "attack_chances", "checks", "claims", "left_out"),
)
