"""What can go wrong while a game is set up or played."""


class IllegalMove(Exception):
    """A refused move. Its text says why in the player's language; `requirement` names what failed."""

    def __init__(self, message: str, requirement: str = "") -> None:
        super().__init__(message)
        self.requirement = requirement


class RuleFault(Exception):
    """The rules themselves failed, such as by triggers that never stop. The game is left as it was."""

    def __init__(self, message: str, site: str = "", callers: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.problem = message
        self.site = site
        self._callers = callers  # the sites that led there, innermost first


class OptionError(ValueError):
    """A scenario, variant, setting, language or number of players that the table does not offer."""


class TableError(ValueError):
    """Data that is not a rule table which this version can play."""


DAMAGED = "The rule table is damaged. Compile its set again."
# What the engine meets when a table has the right outline but was not written by the compiler.
SIGNS_OF_DAMAGE = (LookupError, TypeError, AttributeError, ValueError, RecursionError, StopIteration)
