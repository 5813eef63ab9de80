"""The inequality behind CORRAL's theorem, from the terms that `audited_corral` records."""

import pandas as pd


def bound_used(runs: pd.DataFrame) -> "pd.Series[float]":
    """Each run's left side over its right. It is above 1 exactly where the bound fails."""
    return (runs["excess"] + runs["credit"]) / (runs["penalty"] + runs["stability"])


def guarantee_terms(runs: pd.DataFrame, alpha: float) -> pd.DataFrame:
    """Each run's terms in  left ≤ master + factor · R,  where R is the first base's own regret."""
    terms = {
        "left": runs["regret"] + runs["first_credit"],
        "master": runs["penalty"] + runs["stability"],
        "factor": runs["first_range"] ** alpha,
    }
    return runs[[]].assign(**terms)
