"""Parts of a study's schema."""
