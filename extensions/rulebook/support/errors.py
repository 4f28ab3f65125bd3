"""The errors that a user is meant to read. Anything else is a bug."""

from rulebook.support.diagnostics import Code, Problem


class RulebookError(Exception):
    """The base of these errors. It gives the command's exit code and the server's status."""

    exit_code = 2
    http_status = 400


class InputError(RulebookError):
    """Bad usage or bad input."""


class NotFound(RulebookError):
    """A well-formed request that has no answer."""

    exit_code = 1
    http_status = 404


class ContentError(InputError):
    """A content file too malformed to build from."""

    def __init__(self, file: str, line: int, message: str) -> None:
        super().__init__(file, line, message)
        self.problem = Problem(file, line, Code.MALFORMED_FILE, message)

    def __str__(self) -> str:
        return str(self.problem)
