"""Seeded random sets for the `crew` rules: valid, small and awkward."""

import random

import yaml

# All sections draw on one short list, so that the same id often stands in several.
IDS = [
    *["on", "no", "yes", "off", "null", "true", "false", "y"],
    *["any", "all", "in", "if", "not", "and", "for", "where", "this", "none", "me", "count"],
    *["team", "item", "vehicle", "table", "seat", "base", "goal", "crew", "effort", "deck", "hold", "location"],
    *["path", "threat", "pilot", "heal", "repair", "healthy", "broken", "printed", "move", "escape", "pick"],
    *["útesy", "žluťoučký_kůň", "łódź", "straße", "море", "νησί", "島", "e1", "x_2"],
]
EXPLORATION_IDS = ["hidden", "signal", "revealed", "unknown", "lights", "scan", "scout", "routes", "retired", "fall"]
ROLES = ["pilot", "heal", "repair", "scout"]
SETTINGS = {
    "effort": [0, 1, 2, 3, 5, 5, 8, 14],
    "seats": [0, 1, 2, 2, 3, 5],
    "cargo": [0, 1, 1, 3],
    "slots": [0, 1, 1, 3],
    "opening": [0, 1, 3, 6, 20],
    "arrivals": [0, 1, 3, 3, 5],
    "active": [0, 1, 2, 5, 6, 9],
    "placement": ["any", "printed"],
}


def write_set(content, folder):
    folder.mkdir()
    text = yaml.safe_dump(content, allow_unicode=True, sort_keys=False, default_flow_style=None)
    (folder / "set.yaml").write_text(text, encoding="utf-8")
    return folder


def random_set(seed, ids=IDS):
    rng = random.Random(seed)
    pool = rng.sample(ids, 20)

    def section(low, high):
        return {key: {"name": key.title()} for key in some(rng, pool, low, high)}

    abilities = section(2, 6)
    roles = rng.sample(ROLES[:3], 3) + rng.choices(ROLES, k=3)
    for ability, role in zip(abilities.values(), roles, strict=False):
        if rng.random() < 0.85:
            ability["role"] = role

    locations = section(2, 6)
    places = list(locations)
    for i, a in enumerate(places[1:], 1):
        # Chains, since only they put places out of sailing range.
        ends = {places[i - 1] if rng.random() < 0.6 else rng.choice(places[:i])}
        if rng.random() < 0.3:
            ends.add(rng.choice(places[:i]))
        for b in sorted(ends):
            for here, there in rng.choice([[(a, b)], [(b, a)], [(a, b), (b, a)]]):
                locations[here].setdefault("links", []).append(there)

    characters = section(3, 7)
    for character in characters.values():
        character["ability"] = rng.choice(list(abilities))

    # Not named like a character: `start` would be ambiguous.
    vehicles = {key: {"name": key.title()} for key in some(rng, [key for key in pool if key not in characters], 1, 2)}

    situations = section(3, 14)
    for i, card in enumerate(situations.values()):
        card["type"] = rng.choices(["path", "opportunity", "threat"], [2, 5, 4])[0]
        card["needs"] = rng.sample(list(abilities), min(len(abilities), rng.choice([0, 0, 1, 1, 1, 2, 2, 3])))
        card["effort"] = rng.choice([0, 1, 1, 2, 3])
        if card["type"] == "opportunity":
            card["reward"] = rng.choice(["item", "item", "skill", "site", "team"])
            card["grants"] = rng.choice(list(abilities))
        # The first card fits every scenario, so no deck is empty.
        if i and rng.random() < 0.3:
            card["places"] = some(rng, places, 1, 3)
        if i and rng.random() < 0.15:
            card["pack"] = rng.choice(pool)

    content = {
        "format": 1,
        "name": f"Random {seed}",
        "rules": "crew",
        "language": "en",
        "abilities": abilities,
        "locations": locations,
        "characters": characters,
        "vehicles": vehicles,
        "situations": situations,
        "scenarios": section(5, 5),
    }
    for scenario in content["scenarios"].values():
        scenario.update(random_scenario(rng, content))
        let_the_vehicle_arrive(scenario, content)
    return content


def random_exploration_set(seed):
    """A random set with scouts, and with cards that say how they appear."""
    content = random_set(seed, IDS + EXPLORATION_IDS)
    rng = random.Random(f"exploration {seed}")
    if rng.random() < 0.8:
        character = rng.choice(list(content["characters"].values()))
        content["abilities"][character["ability"]]["role"] = "scout"
    add_harsh_scenario(rng, content)
    for card in content["situations"].values():
        if rng.random() < 0.6:
            card["appears"] = rng.choice(["hidden", "signal", "revealed"])
        if rng.random() < 0.5:
            card["signal"] = rng.choice(["distress", "lights", "warning", "unknown"])
    # The scout may have been the pilot.
    for scenario in content["scenarios"].values():
        let_the_vehicle_arrive(scenario, content)
    return content


def add_harsh_scenario(rng, content):
    """Two places full of threats and free items. In other scenarios hardly anyone who retires has anything to lose."""
    crew = some(rng, content["characters"], 4 if len(content["characters"]) > 3 else 3, 5)
    abilities = [content["characters"][c]["ability"] for c in crew]
    cards = {}
    for i in range(3):
        cards[f"peril_{i}"] = {"type": "threat", "needs": [rng.choice(abilities)]}
        cards[f"gift_{i}"] = {"type": "opportunity", "needs": [], "reward": "item", "grants": rng.choice(abilities)}
    for key, card in cards.items():
        content["situations"][key] = {"name": key.title(), "effort": 0, "pack": "harsh", **card}
    places = list(content["locations"])[:2]
    content["scenarios"]["harsh"] = {
        "name": "Harsh",
        "crew": crew,
        "vehicle": rng.choice(list(content["vehicles"])),
        "map": places,
        "base": places[0],
        "goal": rng.choice(places),
        "deck": list(cards),
        "paths": 0,
        "rounds": 7,
        "effort": 4,
    }


def random_scenario(rng, content):
    cards = content["situations"]
    scenario = {
        "crew": some(rng, content["characters"], 3, 5),
        "vehicle": rng.choice(list(content["vehicles"])),
        "rounds": rng.choice([1, 2, 4, 6, 8, 12]),
    }
    for name, values in SETTINGS.items():
        if rng.random() < 0.5:
            scenario[name] = rng.choice(values)

    places = list(content["locations"])
    if rng.random() < 0.4:
        places = scenario["map"] = some(rng, places, 1, len(places))
    scenario["base"] = rng.choice(places)
    near = reachable(content["locations"], places, scenario["base"])
    scenario["goal"] = rng.choice(near)
    if rng.random() < 0.4:
        movers = [*scenario["crew"], scenario["vehicle"]]
        scenario["start"] = {key: rng.choice(near) for key in some(rng, movers, 0, 6)}

    anywhere = scenario.get("placement") == "any"
    fitting = [s for s in cards if anywhere or set(cards[s].get("places", places)) & set(places)]
    deck = [s for s in cards if "pack" not in cards[s]]
    if rng.random() < 0.3 or not set(deck) <= set(fitting):
        deck = scenario["deck"] = some(rng, fitting, 1, len(fitting))
    paths = sum(cards[s]["type"] == "path" for s in deck)
    if paths < 3 or rng.random() < 0.5:
        scenario["paths"] = rng.randint(0, paths)

    for name, stackable in [("situations", deck), ("placements", places)]:
        if rng.random() < 0.25:
            scenario.setdefault("stack", {})[name] = some(rng, stackable, 1, 6)
    return scenario


def let_the_vehicle_arrive(scenario, content):
    """Gives the vehicle a seat and a pilot, or else starts it at the goal. A set is invalid with neither."""
    vehicle = scenario["vehicle"]
    if scenario.get("start", {}).get(vehicle, scenario["base"]) == scenario["goal"]:
        return
    roles = [content["abilities"][content["characters"][c]["ability"]].get("role") for c in scenario["crew"]]
    if "pilot" not in roles:
        scenario.setdefault("start", {})[vehicle] = scenario["goal"]
    elif scenario.get("seats") == 0:
        scenario["seats"] = 1


def some(rng, choices, low, high):
    return rng.sample(list(choices), rng.randint(low, min(high, len(choices))))


def reachable(locations, places, start):
    found = [start]
    for a in found:
        for b in places:
            if b not in found and (b in locations[a].get("links", []) or a in locations[b].get("links", [])):
                found.append(b)
    return found
