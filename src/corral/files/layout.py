"""The tables that a study has. Each is a file NAME.csv in the study's folder."""

TABLES = [
    "regret",
    "picking",
    "search",
    "summary",
    "fits",
    "instances",
    "stability",
    "trace",
    "cross_check",
    "agreement",
    "curves",
    "draws",
    "comparisons",
    "scores",
    "standings",
    "wins",
    "checks",
    "claims",
]
