"""The one exception that the lab raises on purpose."""


class LabError(ValueError):
    """Bad input. The message names the cause and, where there is one, the fix."""
