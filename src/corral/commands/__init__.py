"""The subcommands of `corral`. Each is imported only when it is called."""
