"""Reading users' labelled tables, logs and regrets, and the project's own tables."""
