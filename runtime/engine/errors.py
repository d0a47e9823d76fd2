"""What can go wrong while a game is set up or played."""

from .messages import say


class IllegalMove(Exception):
    """A refused move. Its text says why in the player's language; `requirement` names what failed."""

    def __init__(self, message: str, requirement: str = "") -> None:
        super().__init__(message)
        self.requirement = requirement


class RuleFault(Exception):
    """The rules themselves failed, such as by triggers that never stop. The game is left as it was."""

    def __init__(self, message: str, site: str = "") -> None:
        super().__init__(message)
        self.problem = message
        self.site = site
        self._trail = [site] if site else []


class EngineFault(RuleFault):
    """An exception of the engine's own. It is a RuleFault so that whoever outlives the one outlives the other."""

    def __init__(self, cause: Exception) -> None:
        super().__init__(
            say(
                "This is a fault in Vlaštovka, not in the game: {cause}. "
                "Please report it, with the set and the moves that led to it.",
                cause=f"{type(cause).__name__}: {str(cause)[:200]}",
            )
        )


class OptionError(ValueError):
    """A scenario, variant, setting, language or number of players that the table does not offer."""


class TableError(ValueError):
    """Data that is not a rule table which this version can play."""


def note_site(fault: RuleFault, site: str) -> None:
    """Adds a rule that the fault passes through on its way out."""
    if site:
        fault._trail.append(site)


def located(fault: RuleFault, positions: dict[str, dict[str, object]]) -> RuleFault:
    """The fault with the file and line of its rule, if the table has them."""
    if fault.problem != str(fault) or isinstance(fault, EngineFault):
        return fault
    places = {site: "{file}:{line}".format_map(positions[site]) for site in fault._trail if site in positions}
    # An example's own effects have no place in the table.
    if not places or fault._trail[0].startswith("examples."):
        return RuleFault(fault.problem, next(iter(fault._trail), ""))
    innermost = next(iter(places))
    # What fails inside the rules was most likely given something wrong by the set.
    site = next((each for each, place in places.items() if not place.startswith("rules/")), innermost)
    problem = fault.problem
    if site != innermost:
        problem = say("{problem} That happened in {place}.", problem=problem, place=places[innermost])
    found = RuleFault(say("{place}: {problem}", place=places[site], problem=problem), site)
    found.problem = problem
    return found
