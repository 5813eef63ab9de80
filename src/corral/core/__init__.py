"""What algorithms and simulators expect of each other."""
