"""Rules that are heavy but legal, and rules that run away, in the release and here.

    python tests/benchmarks/heavy_rules.py [NAME ...]

What the release could play must still be legal. A runaway must stop with a fault that names a line.
Each figure is the processor time to link a scenario, set it up, and list and play two moves with a view after each.
"""

import argparse
import json
import multiprocessing
import sys
import tempfile
import time
from pathlib import Path

import yaml
from sides import side, unpacked_release

from vlastovka.compiler import ContentError, compile_set
from vlastovka.runtime import RuleFault, Scenario

PATIENCE = 600  # seconds on the clock
RULES = """
format: 1
name: Heavy
language: en
flow: {players: 1, setup: put cards in table.deck, round: offer main to seats}
phases: {main: {}}
kinds:
  table:
    single: yes
    changing: {n: number, xs: list of number, at: place}
    zones: {deck: {type: card, seen: face_down}, pile: card}
  place:
    section: places
    printed: {height: number, links: {type: optional list of place, mutual: yes}}
    changing: {mark: number}
    values: {roads: those p in this.links where p.mark >= 0}
  card: {section: cards, copies: yes, printed: {worth: number}, changing: {mark: number}}
events: {tick: {}, told: {params: {x: number}, log: "It is {x}."}}
actions: {rest: {during: nap, does: end turn, automatic: "yes"}}
"""


def case(*does, places=2, cards=2, copies=1, action=None, **sections):
    """The one action, `go`, does this."""
    rules = yaml.safe_load(RULES)
    rules["phases"]["nap"] = {}
    rules["actions"]["go"] = {"during": "main", "does": "\n".join(does), **(action or {})}
    for name, more in sections.items():
        rules[name] = rules.get(name, {}) | more
    links = [[f"p{other}" for other in (n + 1, n + 30) if other < places] for n in range(places)]
    return rules, {
        "format": 1,
        "name": "Heavy",
        "rules": "./rules",
        "language": "en",
        "scenarios": {"only": {"name": "Only"}},
        "places": {f"p{n}": {"name": "Place", "height": n % 50, "links": links[n]} for n in range(places)},
        "cards": {f"c{n}": {"name": "Card", "worth": n % 9, "copies": copies} for n in range(cards)},
    }


def of_a_number(expression):
    return {"params": {"x": "number"}, "is": expression}


def doubling(levels, first, one, other):
    """Values of which each reads the one before it twice."""
    later = {f"v{n + 1}": of_a_number(f"(v{n}({one}) + v{n}({other})) mod 99") for n in range(levels)}
    return {"v0": of_a_number(first)} | later


PLACE, TWO_PLACES = {"params": {"to": "place"}}, {"params": {"a": "place", "b": "place"}}
FRESH = "those c in cards where c.mark == 0"
FAR = "table.n = max(distance(first(places), p, {}) for p in places)"
ALL_PAIRS = "table.n = max(max(distance(a, b, {}) for b in places) for a in places)"
LEGAL = {
    "long_loop": case("repeat 500000 times do table.n += 1"),
    "longest_loop": case("let x = 0", "repeat 900000 times do x += 1", "table.n = x"),
    "wide_loop": case(
        "for x in 1..300000", "  if x mod 3 == 0 and x mod 5 == 1 then table.n = (table.n + x * x) mod 97"
    ),
    "nested_loops": case("for a in 1..900", "  for b in 1..900 where a == b do table.n += 1"),
    "long_sum": case("table.n = sum(x * table.n mod 7 + x / 3 for x in 1..600000 where x mod 2 == 0) mod 9"),
    "many_events": case("repeat 50000 times do announce tick", rules={"r": "on tick do table.n += 1"}),
    "long_log": case("for x in 1..20000 do announce told(x)"),
    "growing_list": case("table.xs = []", "for x in 1..5000 do table.xs += x"),
    "large_in": case("table.xs = 1..5000", "table.n = count(those x in table.xs where x in table.xs)"),
    "larger_in": case("table.xs = 1..20000", "table.n = count(those x in table.xs where x in table.xs)"),
    "cards_in_zone": case("table.n = count(those c in cards where c in table.deck)", cards=10000),
    "cards_in_section": case("table.n = count(those c in table.deck where c in cards)", cards=10000),
    "shuffle_cards": case("repeat 20 times do shuffle table.deck", cards=10000),
    "mark_cards": case("for c in cards do c.mark += 1", cards=10000),
    "deal_cards": case("for c in cards do put c in table.pile", "put cards in table.deck", cards=3000),
    "deal_all_cards": case("for c in cards do put c in table.pile", "put cards in table.deck", cards=10000),
    "deal_copies": case("repeat 600 times do put first(table.deck) in table.pile", cards=20, copies=100),
    "reveal_cards": case("for c in cards do reveal c", "forget cards", cards=3000),
    "filter_cards": case("repeat 100 times do table.n += count(those c in cards where c.mark > table.n)", cards=10000),
    "far_300": case(FAR.format("links"), places=300),
    "far_1200": case(FAR.format("links"), places=1200),
    "far_changing_300": case(FAR.format("roads"), places=300),
    "far_changing_1200": case(FAR.format("roads"), places=1200),
    "all_pairs_100": case(ALL_PAIRS.format("links"), places=100),
    "all_pairs_300": case(ALL_PAIRS.format("links"), places=300),
    "moves_near_600": case(
        "table.at = to", places=600, action=PLACE | {"requires": {"near": "distance(first(places), to, links) < 9"}}
    ),
    "moves_of_pairs_300": case(
        "a.mark += 1", places=300, action=TWO_PLACES | {"requires": {"r": "a.height + a.mark == b.height + b.mark"}}
    ),
    "moves_of_links_1200": case("a.mark += 1", places=1200, action=TWO_PLACES | {"requires": {"r": "b in a.roads"}}),
    "remembered": case("for c in cards do table.n += count(fresh)", cards=5000, values={"fresh": FRESH}),
    "remembered_by_piece": case(
        "for c in cards do table.n += count(near(places[1 + c.worth]))",
        places=9,
        cards=5000,
        values={"near": {"params": {"p": "place"}, "is": "those c in cards where c.worth + c.mark == p.height"}},
    ),
    "remembered_for_moves": case(
        "to.mark += 1",
        places=1200,
        cards=3000,
        action=PLACE | {"requires": {"r": "to.height + to.mark < count(fresh)"}},
        values={"fresh": FRESH},
    ),
    "remembered_without_state": case("table.n = v30(table.n mod 2)", values=doubling(30, "x", "x", "(x + 1) mod 5")),
    "fixed_in_a_loop": case("for c in cards do table.n += sum(d.worth for d in cards) mod 3", cards=5000),
    "many_lasting": case(
        "repeat 700 times do modify v by 1 until tick", "repeat 300 times do table.n += v", values={"v": "1"}
    ),
    "many_automatic": case("repeat 3000 times do offer nap to seats"),
}
RUNAWAYS = {
    "endless_loops": case("repeat 100000 times", "  repeat 100000 times do table.n = 1 - table.n"),
    "endless_sum": case("table.n = sum(sum(a + b + table.n for a in 1..90000) mod 2 for b in 1..90000)"),
    "huge_range": case("table.xs = 1..(999999999999 - table.n)"),
    "doubling_list": case("table.xs = [1]", "repeat 99 times do table.xs += table.xs"),
    "doubling_number": case("table.n = 1", "repeat 99 times do table.n += table.n"),
    "endless_events": case("announce tick", rules={"r": "on tick do announce tick"}),
    "branching_events": case(
        "announce told(60)", rules={"r": "on told when x > 0\n  repeat 2 times do announce told(x - 1)"}
    ),
    "branching_values": case("table.n = v38(1)", values=doubling(38, "x + table.n", "2 * x", "2 * x + 1")),
    "endless_scans": case("table.xs = 1..500000", "for x in table.xs where 0 in table.xs do stop"),
    "endless_hashing": case("table.xs = 1..500000", "for x in table.xs do table.n = count(distinct(table.xs))"),
    "endless_shuffles": case("repeat 900000 times do shuffle table.deck", cards=10000),
    "endless_puts": case("repeat 900000 times", "  put cards in table.pile", "  put cards in table.deck", cards=3000),
    "endless_copies": case(
        "repeat 900000 times", "  put cards in table.pile", "  put cards in table.deck", cards=2, copies=1000
    ),
    "endless_reveals": case("repeat 900000 times", "  reveal cards", "  forget cards", cards=10000),
    "endless_writes": case("repeat 900 times", "  for c in cards do c.mark += 1", cards=10000),
    "endless_log": case("for a in 1..9000", "  for b in 1..9000 do announce told(b)"),
    "endless_lasting": case("for a in 1..9000", "  for b in 1..9000 do forbid go when a == b until tick"),
    "endless_automatic": case("repeat 9000 times", "  repeat 9000 times do offer nap to seats"),
    "endless_questions": case("repeat 9000 times", "  repeat 9000 times do ask me for x in [1]"),
    "endless_distances": case(ALL_PAIRS.format("roads"), places=1200),
    "huge_odds": case("table.n = odds(400000, 500000 + table.n, 600000, 1000000)"),
    "too_many_moves": case("table.n = 1", places=300, action=TWO_PLACES | {"requires": {"r": "table.n > 0 or a == b"}}),
}


def compiled(rules, content):
    with tempfile.TemporaryDirectory() as name:
        Path(name, "rules").mkdir()
        Path(name, "rules", "ruleset.yaml").write_text(yaml.safe_dump(rules, sort_keys=False), "utf-8")
        Path(name, "set.yaml").write_text(json.dumps(content, indent=1), "utf-8")  # quicker, and YAML too
        return compile_set(name)


def played(table):
    """The time, the fault if there is one, and what was shown."""
    start, shown = time.process_time(), []
    try:
        game = Scenario(table).start(0)
        for _ in range(2):
            game.play(game.moves()[-1])
            shown.append([game.moves(), game.view(1)])
    except RuleFault as fault:
        return time.process_time() - start, str(fault), None
    return time.process_time() - start, None, json.dumps(shown)


def tried(release, name):
    """Each side compiles for itself, in a new process that can be ended."""
    with side(release) as pool:
        try:
            return pool.apply_async(_compiled_and_played, [name]).get(PATIENCE)
        except multiprocessing.TimeoutError:
            return PATIENCE, "no end", None


def _compiled_and_played(name):
    try:
        return played(compiled(*(LEGAL | RUNAWAYS)[name]))
    except ContentError as error:  # compiling tries the setup and the first moves
        return 0, str(error).partition("\n")[0], None


def verdicts(release, name):
    """The cells of its row, of which the last is empty if all is well."""
    now, fault, shown = tried(None, name)
    if name in RUNAWAYS:
        return "", f"{now:.2f} s, stopped", "" if ".yaml:" in (fault or "") else f"names no line: {fault}"
    before, old_fault, expected = tried(release, name)
    times = f"{before:.2f} s{', stopped' * bool(old_fault)}", f"{now:.2f} s{', stopped' * bool(fault)}"
    return *times, "" if old_fault or shown == expected else fault or "shows something else"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", default=[*LEGAL, *RUNAWAYS])
    names, wrong = parser.parse_args().names, 0
    print("| rules | release | now | what is wrong |\n|---|---|---|---|")
    with unpacked_release() as release:
        for name in names:
            cells = verdicts(release, name)
            wrong += bool(cells[-1])
            print(f"| `{name}` |", " | ".join(cells), "|", flush=True)
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
