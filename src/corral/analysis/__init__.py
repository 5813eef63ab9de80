"""Statistics on regrets: plain functions that know nothing of algorithms."""
