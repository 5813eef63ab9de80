"""The labels of learners."""

import re


def stem(label: str) -> str:
    """A label without what a grid added to it, such as  (eta=0.1)."""
    return re.sub(r" \(\w+=.*\)$", "", label)
