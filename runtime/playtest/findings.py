"""A tally as plain data with the game's own names. The text and the page are both made from it."""

from ..engine.referee import Facts
from ..engine.table.types import Json
from ..translation import translated
from .playing import Job
from .tally import Tally, average, interval, span


def named(facts: Facts, key: str) -> Json:
    kind, _, id_ = key.partition(".")
    return {"id": id_ or key, "name": facts.words.value(kind, id_) if id_ else key}


def heading(facts: Facts, job: Job, tally: Tally, first_seed: int) -> Json:
    """What was played, and who won."""
    words, seats = facts.words, facts.seats
    return {
        "set": words.name_of("set"),
        "scenario": facts.options.scenario,
        "scenario_name": words.name_of(f"scenarios.{facts.options.scenario}"),
        "variants": list(facts.options.variants),
        "variant_names": [words.name_of(f"variants.{name}") for name in facts.options.variants],
        "settings": facts.options.as_given,
        "bots": job.bots,
        "strength": job.strength,
        "together": (facts.together and len(seats) > 1) or bool(facts.table["bots"].get("together")),
        "seed": first_seed,
        "games": tally.games,
        "wins": [tally.wins[seat] for seat in seats],
        "win_rates": [rate(tally.wins[seat], tally.games) for seat in seats],
        "undecided": tally.undecided,
        "shared": tally.shared,
        "unfinished": tally.unfinished,
        "sides": [
            named(facts, key)
            | {"games": games, "decided": tally.side_decided[key], "wins": tally.side_wins[key]}
            | rate(tally.side_wins[key], games)
            for key, games in sorted(tally.side_games.items())
        ],
    }


def findings(facts: Facts, job: Job, tally: Tally, first_seed: int, replays: dict[int, str]) -> Json:
    words, cards = facts.words, sorted(facts.cards())
    sources = {rule["id"]: rule["source"] for rule in facts.table["rules"]}
    scores = [average(own) | span(own) for own in map(tally.scores_of, facts.seats)]
    found = heading(facts, job, tally, first_seed) | {
        "scores": [each["mean"] for each in scores],
        "score_details": scores if "score" in facts.table["flow"] and tally.scores else [],
        "nearness": span(tally.nearness) if tally.nearness else None,
        "doubts": [],
        "moves": span(tally.lengths),
        "lengths": sorted(tally.lengths.items()),
        "states_a_game": tally.states // max(1, tally.games),
        "losses": [
            {
                "id": id_,
                "name": words.say(f"bots.losses.{id_}", default=id_.replace("_", " ")),
                "count": tally.losses[id_],
            }
            for id_, _ in facts.table["bots"]["losses"]
            if tally.losses[id_]
        ],
        "cards": [
            named(facts, key)
            | {
                "appeared": tally.appeared[key],
                "used": tally.used[key],
                "users": tally.users[key],
                "won": tally.won_with[key],
            }
            for key in cards
        ],
        "actions": {name: tally.actions[name] for name in facts.actions},
        "unfired_rules": [
            {"id": id_, "name": words.name_of(sources[id_])} | facts.table.get("positions", {}).get(id_, {})
            for id_ in sorted(facts.watched_rules() - tally.fired)
        ],
        "faults": [
            {"seed": each.seed, "problem": translated(each.problem), "replay": replays.get(each.seed)}
            for each in tally.faults
        ],
    }
    return found | _of_campaign(facts, tally) if "chapter" in facts.table else found


def _of_campaign(facts: Facts, tally: Tally) -> Json:
    """Its scenarios have different cards and rules, so those are for a playtest of one scenario to tell."""
    id_, words = facts.table["chapter"]["campaign"], facts.words
    order = facts.table["campaigns"][id_]["scenarios"]
    scenarios = [
        {"id": each, "name": words.name_of(f"scenarios.{each}"), "games": games, "wins": tally.chapters_won[each]}
        | rate(tally.chapters_won[each], games)
        for each in dict.fromkeys([*order, *sorted(tally.chapters)])
        if (games := tally.chapters[each])
    ]
    campaign = {"id": id_, "without_a_loss": rate(tally.flawless, tally.games), "scenarios": scenarios}
    name = words.name_of(f"campaigns.{id_}")
    return {"campaign": campaign, "scenario_name": name, "cards": [], "actions": {}, "unfired_rules": []}


def rate(wins: int, games: int) -> Json:
    low, high = interval(wins, games)
    return {"rate": round(wins / games, 4) if games else 0.0, "low": round(low, 4), "high": round(high, 4)}
