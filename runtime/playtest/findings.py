"""A tally as plain data with the game's own names. The text and the page are both made from it."""

from ..engine.link.program import Program
from ..engine.table.types import Json
from .playing import Job, cards_of, watched_rules
from .tally import Tally, interval


def findings(program: Program, job: Job, tally: Tally, first_seed: int, replays: dict[int, str]) -> Json:
    world, words, seats = program.world, program.words, range(1, len(program.world.seats) + 1)

    def named(key: str) -> Json:
        kind, _, id_ = key.partition(".")
        return {"id": id_ or key, "name": words.value(kind, id_) if id_ else key}

    cards = sorted({world.key_of[card] for card in cards_of(program)})
    sources = {rule["id"]: rule["source"] for rule in program.table["rules"]}
    return {
        "set": words.name_of("set"),
        "scenario": program.options.scenario,
        "scenario_name": words.name_of(f"scenarios.{program.options.scenario}"),
        "variants": list(program.options.variants),
        "settings": program.options.as_given,
        "bots": job.bots,
        "strength": job.strength,
        "together": bool(program.table["bots"].get("together")),
        "seed": first_seed,
        "games": tally.games,
        "wins": [tally.wins[seat] for seat in seats],
        "win_rates": [rate(tally.wins[seat], tally.games) for seat in seats],
        "undecided": tally.undecided,
        "unfinished": tally.unfinished,
        "sides": [
            named(key)
            | {"games": games, "decided": tally.side_decided[key], "wins": tally.side_wins[key]}
            | rate(tally.side_wins[key], games)
            for key, games in sorted(tally.side_games.items())
        ],
        "moves": {name: tally.length_at(share) for name, share in (("least", 0), ("median", 0.5), ("most", 1))},
        "lengths": sorted(tally.lengths.items()),
        "states_a_game": tally.states // max(1, tally.games),
        "losses": [
            {
                "id": id_,
                "name": words.say(f"bots.losses.{id_}", default=id_.replace("_", " ")),
                "count": tally.losses[id_],
            }
            for id_, _ in program.table["bots"]["losses"]
            if tally.losses[id_]
        ],
        "cards": [
            named(key) | {"appeared": tally.appeared[key], "used": tally.used[key], "won": tally.won_with[key]}
            for key in cards
        ],
        "actions": {name: tally.actions[name] for name in program.actions},
        "unfired_rules": [
            {"id": id_, "name": words.name_of(sources[id_])} | program.table.get("positions", {}).get(id_, {})
            for id_ in sorted(set(watched_rules(program)) - tally.fired)
        ],
        "faults": [
            {"seed": each.seed, "problem": each.problem, "replay": replays.get(each.seed)} for each in tally.faults
        ],
    }


def rate(wins: int, games: int) -> Json:
    low, high = interval(wins, games)
    return {"rate": round(wins / games, 4) if games else 0.0, "low": round(low, 4), "high": round(high, 4)}
