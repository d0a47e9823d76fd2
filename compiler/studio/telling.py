"""What only an author is told: traces with their places, all secrets, and where a card could be put."""

from collections.abc import Iterator

from vlastovka.runtime.app.account import by_key
from vlastovka.runtime.app.buttons import Buttons
from vlastovka.runtime.engine.game import Game
from vlastovka.runtime.engine.referee import Facts, Referee
from vlastovka.runtime.engine.referee.traces import ExampleTraces, trace_lines
from vlastovka.runtime.engine.table.types import Json, item_type
from vlastovka.runtime.showing.sight import Sight

from .desk import Desk

MOST_ZONES = 300


def trace_of_step(desk: Desk, count: int, cards: list[str]) -> list[str]:
    """Of the last of so many steps, or of the setup. One that cannot be made any more gets its refusal."""
    facts = desk.sitting.facts
    traces, (game, done, _) = ExampleTraces(facts.scenario, cards), desk.replayed(max(0, count - 1))
    if not count or done >= len(desk.steps):
        return trace_lines(traces.setup(desk.sitting.referee.seed, cards), facts.words.interface)
    seat, text = desk.steps[done]
    if seat is None:
        return trace_lines(traces.arrangement(game, desk.workshop.lowered(text), cards), facts.words.interface)
    return trace_lines(traces.move(game, text, seat, cards), facts.words.interface)


def trace_of_move(game: Game, move: str, seat: int | None) -> list[str]:
    """What it would do, or why it is refused."""
    facts = Referee(game).facts
    return trace_lines(ExampleTraces(facts.scenario).move(game, move, seat), facts.words.interface)


def refusals_of(game: Game, seat: int, key: str) -> Iterator[str]:
    """The traces of the moves that a piece, or a copy of an entry, comes nearest to being in."""
    referee, offers = Referee(game), Buttons(game, [seat], seat).offers
    seen = by_key(Sight(referee.facts.words, game.view(seat), referee.facts.options.variants))
    for move, _ in offers.refusals(
        [key if key in seen else next((it for it in seen if it.startswith(f"{key}.")), key)]
    ):
        # A parameter with `when` may have no place in this move.
        forms = [move.rsplit(" ", cut)[0] for cut in range(move.count(" ") + 1)]
        meant = (
            each for each in forms if referee.allows(each, seat) or referee.refusal(each, seat).requirement != "form"
        )
        yield from trace_of_move(game, next(meant, move), seat)


def secrets(game: Game) -> Iterator[Json]:
    """Each field and zone that some seat may not see. A zone is told from its top."""
    referee = Referee(game)
    facts, words = referee.facts, referee.facts.words

    def told(type_: str, value: object) -> str:
        if isinstance(value, list):
            return ", ".join(told(item_type(type_) or "word", each) for each in value)
        if type_ == "seat" and value:
            return words.value(type_, int(str(value)))
        kind, dot, id_ = str(value).partition(".")
        return words.value(kind, id_) if dot and kind in facts.catalogue.kinds else words.value(type_, value)

    for key, field in facts.catalogue.fields.items():
        if facts.options.has(field) and facts.seen(key) != "open":
            for holder, value in referee.values_of(key).items():
                kind = "seat" if holder.isdigit() else holder.partition(".")[0]
                is_alone = kind == "scenario" or facts.catalogue.kinds[kind].get("single")
                whose = "" if is_alone else f"{told(kind, holder)} · "
                if value:
                    yield {"name": whose + words.field_name(key), "text": told(field["type"], value)}


def cards_and_zones(facts: Facts) -> Json:
    """Each as the language writes it. A zone has the kind that it takes, and a card all the kinds that it is of."""
    catalogue, words, in_game = facts.catalogue, facts.words, [key for key in facts.copies() if "." in key]

    def holders(kind: str) -> Iterator[tuple[str, str]]:
        if kind == "seat":
            yield from ((f"seats[{seat}]", words.value("seat", seat)) for seat in facts.seats)
        elif catalogue.kinds[kind].get("single"):
            yield kind, ""
        else:
            own = (key.split(".", 1) for key in in_game if catalogue.is_a(key.partition(".")[0], kind))
            yield from ((id_, words.value(own_kind, id_)) for own_kind, id_ in own)

    zones = [
        {
            "code": f"{code}.{key.partition('.')[2]}",
            "name": " · ".join(filter(None, (name, words.field_name(key)))),
            "kind": item_type(field["type"]),
        }
        for key, field in catalogue.fields.items()
        if field["role"] == "zone" and facts.options.has(field)
        for code, name in holders(key.partition(".")[0])
    ]
    cards = [
        {
            "key": f"{kind}.{id_}",
            "code": id_,
            "name": f"{words.value(kind, id_)} ({words.name_of(f'kinds.{kind}')})",
            "kinds": catalogue.lineage[kind],
        }
        for kind, id_ in (key.split(".", 1) for key in in_game if key in catalogue.entries)
    ]
    return {"cards": sorted(cards, key=lambda each: each["name"]), "zones": zones[:MOST_ZONES]}
