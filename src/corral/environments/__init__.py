"""The worlds that learners face: families of instances, each a small table of mean losses."""
