"""Masters and bases in the user's own loop, and their saved form."""
