"""`corral check`: short runs that look for faults in a user's class."""
