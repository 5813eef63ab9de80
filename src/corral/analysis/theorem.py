"""The inequality behind CORRAL's theorem, from the terms that `audited_corral` records."""

import pandas as pd


def bound_used(runs: pd.DataFrame) -> "pd.Series[float]":
    """Return each run's left side over its right, which is above 1 where the bound fails."""
    return (runs["excess"] + runs["credit"]) / (runs["penalty"] + runs["stability"])


def guarantee_terms(runs: pd.DataFrame, alpha: float) -> pd.DataFrame:
    """Return each run's terms in  left ≤ master + factor · R,  for a first base of regret R."""
    terms = {
        "left": runs["regret"] + runs["first_credit"],
        "master": runs["penalty"] + runs["stability"],
        "factor": runs["first_range"] ** alpha,
    }
    return runs[[]].assign(**terms)
