"""What a study gives its reader: `Results`, its printed outcome, its files and its plots."""
