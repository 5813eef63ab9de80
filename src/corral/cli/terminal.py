"""Users' text on a terminal."""

import re

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")  # the last turn text round


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey."""
    return CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
