"""The words that the text and the page of a playtest share."""

from collections.abc import Iterator

from ..engine.table.types import Json
from ..translation import say


def percent(found: Json) -> str:
    shares = {name: f"{found[name]:.0%}" for name in ("rate", "low", "high")}
    return say("{rate} (95% interval {low} to {high})", **shares)


def winners(found: Json) -> list[tuple[str, Json]]:
    """Each seat and each side, and each scenario of a campaign, with its rate."""
    if not (campaign := found.get("campaign")):
        return _of_seats(found)
    scenarios = [(say("{name}, played {games}×", **each), each) for each in campaign["scenarios"]]
    return [*_of_seats(found), (say("Without a loss"), campaign["without_a_loss"]), *scenarios]


def _of_seats(found: Json) -> list[tuple[str, Json]]:
    if found["together"]:
        return [(say("Won"), found["win_rates"][0])]
    seats = [
        (say("Seat {seat} ({bot})", seat=seat, bot=_bot(bot)), own)
        for seat, (bot, own) in enumerate(zip(found["bots"], found["win_rates"], strict=True), 1)
    ]
    return seats + [(side["name"], side) for side in found["sides"]]


def conditions(found: Json) -> str:
    chosen = [*found["variant_names"], *(f"{name}={value}" for name, value in found["settings"].items())]
    planner = say("{bots} at strength {strength}", bots=_bot("planner"), strength=found["strength"])
    bots = ", ".join(planner if name == "planner" else _bot(name) for name in dict.fromkeys(found["bots"]))
    games = say("{games} games from seed {seed}", games=found["games"], seed=found["seed"])
    return " · ".join([say("1 game with seed {seed}", **found) if found["games"] == 1 else games, bots, *chosen])


def _bot(name: str) -> str:
    return say("planner") if name == "planner" else say("random")


def scores(found: Json) -> Iterator[str]:
    for seat, own in enumerate(found["score_details"][: 1 if found["together"] else None], 1):
        figures = {key: f"{value:.1f}" if isinstance(value, float) else value for key, value in own.items()}
        whose = say("Score") if found["together"] else say("Score of seat {seat}", seat=seat)
        yield f"{whose}: " + say(
            "{mean} on average (95% interval {low} to {high}), spread {spread}, from {least} to {most}", **figures
        )


def nearness(found: Json) -> Iterator[str]:
    if found["nearness"]:
        yield say(
            "Losers came {median}% of the way to a win (the median), from {least}% to {most}%", **found["nearness"]
        )


def doubts(found: Json) -> Iterator[str]:
    for doubt in found["doubts"]:
        if doubt["id"] == "no_better":
            yield say(
                "The planner does no better than random play: {planner} won, beside {random}."
                " Either choices hardly matter here, or it has not understood the game.",
                **{bot: f"{doubt[bot]:.0%}" for bot in ("planner", "random")},
            )
        elif doubt["id"] == "never_near":
            yield say(
                "The planner never came near a win. Either there is no way to win, or it has not found the way."
                " This is no measure of difficulty."
            )
        elif doubt["id"] == "stronger_wins":
            yield say(
                "More strength changes the result: --strength {strength} won {won} of {games} lost games.", **doubt
            )
        else:
            text = doubt | {"gain": f"{doubt['gain']:.1f}"}
            yield say("More strength changes the result: --strength {strength} scored {gain} more on average.", **text)


def never_used(found: Json) -> list[tuple[str, list[str]]]:
    lists = {
        say("Cards that were never used"): [card["name"] for card in found["cards"] if not card["used"]],
        say("Actions that were never taken"): [name for name, count in found["actions"].items() if not count],
        say("Rules that never fired"): [
            f"{rule['name']} ({rule.get('file')}:{rule.get('line')})" for rule in found["unfired_rules"]
        ],
    }
    return [(heading, names) for heading, names in lists.items() if names]


def fault(found: Json) -> str:
    return say("Seed {seed}: {problem}", **found)


def caution() -> str:
    return say("A bot's win rate is not a family's. Use it to compare scenarios and settings.")
