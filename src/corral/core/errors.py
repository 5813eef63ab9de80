"""The one error that reaches users without a traceback."""


class UserError(ValueError):
    """A fault that the user can mend. The message says where it is and what is wrong."""
