"""The one error that is meant for the user's eyes."""


class UserError(Exception):
    """Bad input or a refused request. The message is one line that names the cause."""
