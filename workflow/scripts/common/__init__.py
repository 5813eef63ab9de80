"""What the rules and their scripts share. It works only in a clone, so the wheel leaves it out."""
