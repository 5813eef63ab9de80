"""The errors that reach users without a traceback."""


class UserError(ValueError):
    """A fault that the user can mend. The message says where it is and what is wrong."""


class UnknownColumn(UserError):
    """A table lacks a column. The code that reads it may add which columns it expects."""


class PastLimit(UserError):
    """One learner's run takes too long. The study goes on without that learner."""
