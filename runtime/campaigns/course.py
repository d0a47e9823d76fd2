"""Which game of a campaign comes next."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ..engine.errors import OptionError
from ..engine.game import Game, Scenario
from ..engine.messages import say
from ..engine.referee import Facts, Generator, Referee, seat_counts, unsuited_variants
from ..engine.table.catalogue import Catalogue
from ..engine.table.options import choose, offered_settings, require_offered
from ..engine.table.types import Json
from . import carrying

MOST_GAMES = 100


class Standing(NamedTuple):
    """Where a game stands in its campaign."""

    campaign: str
    number: int  # counted from 1, with every try
    losses: int
    next: str | None  # the scenario that follows, once the game is over and unless the campaign is


def first_scenario(
    table: Json,
    campaign: str,
    scenario: str | None,
    variants: list[str],
    players: int | None,
    settings: Mapping[str, str],
    language: str | None,
) -> Scenario:
    """The options hold for each scenario that can have them. With `scenario`, it starts there."""
    require_offered(say("campaign"), campaign, table.get("campaigns", {}))
    chapter = {"campaign": campaign, "played": [], "carried": {}, "variants": variants, "settings": dict(settings)}
    table = carrying.without_rules(table) | {"chapter": chapter | ({"players": players} if players else {})}
    first = scenario or next(iter(table["campaigns"][campaign]["scenarios"]), None)
    return Scenario(table, first, variants, players, settings, language)


def standing_of(game: Game) -> Standing | None:
    """None for a game on its own."""
    facts = Referee(game).facts
    if not (chapter := facts.table.get("chapter")):
        return None
    played = _played(game)
    following = None if game.winners is None else _following(facts.table["campaigns"][chapter["campaign"]], played)
    return Standing(chapter["campaign"], len(chapter["played"]) + 1, sum(not won for _, won in played), following)


def next_game(game: Game, table: Json | None = None) -> Game | None:
    """After a game of a campaign that is over. `table` is that of the set as it is now, if that has been edited."""
    referee = Referee(game)
    old, chapter = referee.facts.table, referee.facts.table["chapter"]
    table, played = carrying.without_rules(table or old), _played(game)
    require_offered(say("campaign"), chapter["campaign"], table.get("campaigns", {}))
    campaign = table["campaigns"][chapter["campaign"]]
    if not (scenario := _following(campaign, played)):
        return None
    # Another try starts as the last one did.
    is_another_try = not game.winners and scenario == referee.facts.options.scenario
    carried = chapter["carried"] if is_another_try else carrying.after(game)
    table |= {"chapter": chapter | {"played": played, "carried": carried}}
    language = referee.facts.words.language
    linked = carrying.linked(table, lambda own: _suited(own, scenario, language))
    return linked.start(Generator(referee.seed % 2**64).seed() >> 16)


def _played(game: Game) -> list[list[str | bool]]:
    facts: Facts = Referee(game).facts
    last: list[list[str | bool]] = [] if game.winners is None else [[facts.options.scenario, bool(game.winners)]]
    return [*facts.table["chapter"]["played"], *last]


def _following(campaign: Json, played: list[list[str | bool]]) -> str | None:
    (last, is_won), order = played[-1], campaign["scenarios"]
    if len(played) >= MOST_GAMES or sum(not won for _, won in played) >= campaign.get("lives", MOST_GAMES):
        return None
    if last not in (*order, *campaign["if_won"].values(), *campaign["if_lost"].values()):  # it has been edited out
        return next((each for each in order if [each, True] not in played), None)
    after = order[order.index(last) + 1 :] if last in order else []
    found: str | None = (
        campaign["if_won"].get(last, next(iter(after), None)) if is_won else campaign["if_lost"].get(last, last)
    )
    return found


def _suited(table: Json, scenario: str, language: str) -> Scenario:
    """With those of the campaign's options that the scenario can have, and as near to its players as it allows."""
    catalogue, chapter, variants, settings = Catalogue(table), table["chapter"], list[str](), dict[str, str]()
    for variant in chapter["variants"]:
        with suppress(OptionError):
            variants += (
                [] if unsuited_variants(catalogue, choose(catalogue, scenario, [*variants, variant], {})) else [variant]
            )
    offered = offered_settings(catalogue, choose(catalogue, scenario, variants, {}))
    settings |= {name: value for name, value in chapter["settings"].items() if name in offered}
    counts = seat_counts(catalogue, choose(catalogue, scenario, variants, settings))
    players = min(counts, key=lambda count: abs(count - chapter.get("players", 0)), default=None)
    return Scenario(catalogue, scenario, variants, players, settings, language if language in table["texts"] else None)
