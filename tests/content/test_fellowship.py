"""The Fellowship as a whole. Set FELLOWSHIP_GAMES for a longer run of random games."""

import gzip
import os
import random
from itertools import permutations, product

import pytest
import yaml

from support.games import ROOT, assert_conserved, everything_shown, finish, scenario_of, seats_of, table_of
from support.sets import diagnostics, run, write
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.referee import Facts, Referee
from vlastovka.runtime.engine.state.columns import LOG
from vlastovka.runtime.files import load_game, save_game

TABLE = table_of("fellowship")
DECKS = sorted(TABLE["entries"]["deck"])
GAMES = int(os.environ.get("FELLOWSHIP_GAMES", "40"))
RARE = {"ambidextrous"}  # it takes one named hero and two weapons, so only the long run must meet it
# Idle moves are rare and enemies go where heroes are, or few fights would happen.
WEIGHTS = {"pass": 1, "decline": 0.3, "travel": 0.5, "tap": 0.5, "close": 1, "attack": 50, "set_out": 50, "heal": 30}


def read(game, key, piece, then=None):
    return (runner := game._model.runner).request(runner.evaluate, runner.linker.value(key), then or game._state, piece)


def is_promising(game, move):
    """It sends an enemy where heroes are, or arms a fighter with two hands."""
    _, args = game._legal_moves()[game._seat(game.to_act[0])][move]
    if move.startswith("equip"):
        return read(game, "fighter.hands", args[1]) == 2
    return (
        move.startswith("pick")
        and args[0] in game._model.world.members("location")
        and read(game, "location.heroes", args[0])
    )


def eager_move(game, rng):
    moves = game.moves()
    verbs = sorted({move.split()[0] for move in moves})
    (verb,) = rng.choices(verbs, [WEIGHTS.get(verb, 8) for verb in verbs])
    moves = [move for move in moves if move.split()[0] == verb]
    return rng.choice((rng.random() < 0.8 and [move for move in moves if is_promising(game, move)]) or moves)


def abilities_at_work(game):
    """Each ability that a logged event shows being used."""
    line, found = game._state[LOG], set()
    while line:
        line, event, args, then = line
        has = [
            set(read(game, "card.abilities", arg, then)) if arg in game._model.world.members("card") else set()
            for arg in args
        ]
        match event.partition(".")[2]:
            case "swung":
                weapons = [
                    each
                    for each in read(game, "fighter.weapons", args[0], then)
                    if not read(game, "attachment.stowed", each, then)
                ]
                found |= has[0] & {"sixth_sense", "quick_attack", "flying", "selective_attack"}
                found |= has[1] & {"fights_flyers"} if "flying" in has[0] else set()
                found |= {"ambidextrous"} if len(weapons) == 2 else set()
            case "invoked":
                found |= has[0] & {"meditation"}
            case "destroyed":
                found |= has[0] & {"destroyed"}
            case "healed":
                found |= has[0] & {"regeneration"}
            case "raided" | "poisoned" | "dodged" | "hid" as name:
                found.add({"raided": "raid", "poisoned": "poisoned_weapon", "dodged": "scout", "hid": "rogue"}[name])
    return found


@pytest.mark.slow
def test_random_games_use_every_action_and_ability_and_ask_sensibly():
    tables = [("duel", 2, pair) for pair in permutations(DECKS, 2)] + [
        ("wyprawa", players, DECKS) for players in (3, 4)
    ]
    scenarios = [
        Scenario(TABLE, scenario, players=players, settings={f"deck_{n}": deck for n, deck in enumerate(decks, 1)})
        for scenario, players, decks in tables
    ]
    used, most = set(), 0
    for seed in range(GAMES):
        game, rng = scenarios[seed % len(scenarios)].start(seed), random.Random(seed)
        while game.winners is None:
            moves, seat = game.moves(), game._seat(game.to_act[0])
            most = max(most, len(moves))
            if len(moves) == 1:
                # The only reason to ask is that the others cannot tell what is in the hand.
                assert read(game, "seat.hand", seat)
                assert moves == ["pass"] or not read(game, "table.round", game._model.world.entry["table"]), seed
            game.play(move := eager_move(game, rng))
            used.add(move.split()[0])
        assert_conserved(game)
        used |= abilities_at_work(game)
    used |= {"healing"} if "heal" in used else set()
    assert most <= 200
    assert {*TABLE["actions"], *TABLE["choices"]["ability"], "scout", "rogue"} - used <= (
        set() if GAMES >= 1000 else RARE
    )


def in_a_fight(players):
    """A game that waits in the window of an attack, or for an answer during its blows."""
    scenario = scenario_of("fellowship", "duel" if players == 2 else "wyprawa", players)
    for seed in range(50):
        game, rng = scenario.start(seed), random.Random(seed)
        while game.winners is None:
            if read(game, "table.blows", game._model.world.entry["table"]) > 1:
                return game
            game.play(eager_move(game, rng))
    raise AssertionError("no fight came about")


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_save_undo_and_guess_in_the_middle_of_a_fight(players, tmp_path):
    game = in_a_fight(players)
    before = everything_shown(game)
    save_game(game, tmp_path / "fight.json")
    loaded = load_game(tmp_path / "fight.json")
    assert everything_shown(loaded) == before
    for seat in seats_of(game):
        guess = Facts(game._scenario).guess(game.view(seat), seat)
        assert (guess.view(seat), guess.moves(seat)) == (game.view(seat), game.moves(seat))
        finish(guess, seat)

    rest = finish(game, 1)
    assert (finish(loaded, 1), loaded.winners, loaded.log(1)) == (rest, game.winners, game.log(1))
    for _ in rest:
        game.undo()
    assert everything_shown(game) == before


# From the released save to an attack on the second player, who by then has a tower that taps.
TO_THE_NEXT_ATTACK = (
    "pick 2, decline, cast kula_ognia rektorka_ludmila, pick bandyci, cast lustrzana_tarcza mistrz_ambrozy, "
    "cast kula_ognia rektorka_ludmila, pick rektorka_ludmila, pass, summon krolowa_zmij, pick krucze_uroczysko, "
    "pass, pass, march wrzosowiska_zelinu krucze_uroczysko, march podejrzany_przybytek karczma_na_szlaku, pass, "
    "bury rdza, pass, play zasadzka, pick nature, pass, pass, pass, equip przekleta_rozdzka orkowie.2, "
    "summon szkielety, pick karczma_na_szlaku, pass, pass, march krucze_uroczysko karczma_na_szlaku, pass, "
    "bury niedzwiedz, pass, pass, place stara_szubienica, place wieza_astrologa, place kurhan, pass, "
    "recruit uczen_maga, pass, pass, attack krucze_uroczysko, pick straznik_run, pick 2, decline"
)


def test_a_save_of_the_first_release_still_lets_nobody_tap_during_an_attack(tmp_path):
    path = tmp_path / "old.json"
    path.write_bytes(gzip.decompress((ROOT / "tests/released/format-1/fight.save.json.gz").read_bytes()))
    old, new = load_game(path), scenario_of("fellowship", "duel").start(3)
    for seat, move in Referee(old).history():
        new.play(move, seat)
    for move in TO_THE_NEXT_ATTACK.split(", "):
        old.play(move)
        new.play(move)
    save_game(old, tmp_path / "again.json")
    assert "tap wieza_astrologa" in new.moves()
    assert load_game(tmp_path / "again.json").moves() == ["decline", "pass"]


HEROES = ["najemnik", "paladyn", "kieszonkowiec", "paser", "brat_idzi"]
ENEMIES = ["bandyci", "gryf", "niedzwiedz", "troll", "wataha_wilkow"]


def best_takers(prey):
    """The heroes that the first enemy has in the assignments that keep the most heroes fighting, by trying them all."""
    assignments = list(product(*prey))
    most = max(len(set(each)) for each in assignments)
    return sorted({each[0] for each in assignments if len(set(each)) == most}, key=HEROES.index)


@pytest.mark.slow
def test_whomever_cards_shield_as_many_heroes_fight_as_can(tmp_path):
    rng, examples = random.Random(0), {}
    for number in range(30):
        heroes, enemies = HEROES[: rng.randint(2, 5)], ENEMIES[: rng.randint(2, 5)]
        prey = [rng.sample(heroes, rng.randint(1, len(heroes))) for _ in enemies]
        given = [
            "put kapliczka in table.path",
            "table.battlefield = kapliczka",
            f"put [{', '.join(heroes)}] in kapliczka.heroes",
            f"put [{', '.join(enemies)}] in kapliczka.enemies",
            "for each in kapliczka.enemies do join_attack(each)",
            *(
                f"modify may_attack({enemy}) to hero in [{', '.join(allowed)}] until fight_ended"
                for enemy, allowed in zip(enemies, prey, strict=True)
            ),
        ]
        examples[f"case_{number}"] = {
            "with": {"first_draw": 0, "hand_size": 0, "skip_idle": "no", "deck_1": "krew_i_zloto", "deck_2": "zelin"},
            "steps": [
                {"given": "\n".join(given)},
                {"expect": f"takers({enemies[0]}) == [{', '.join(best_takers(prey))}]"},
            ],
        }
    written = {"format": 1, "name": "Shields", "extends": "fellowship", "language": "en", "examples": examples}
    result = run("test", write(tmp_path, {"set.yaml": yaml.safe_dump(written)}))
    assert "30 passed, 0 failed" in result.output, result.output


def test_a_seat_sees_its_own_hand_and_no_other_hand_or_deck():
    game = in_a_fight(3)
    for seat in seats_of(game):
        for player in (piece for piece in game.view(seat)["pieces"] if piece["kind"] == "seat"):
            blank = {"kind": "card", "id": None, "fields": {}, "zones": {}}
            assert all(card == blank for card in player["zones"]["deck"])
            assert {card == blank for card in player["zones"]["hand"]} <= {player["id"] != seat}


def test_the_cards_use_all_that_the_rules_offer():
    cards = [
        (kind, fields)
        for kind, entries in TABLE["entries"].items()
        for fields in entries.values()
        if kind not in ("deck", "scenario", "adventure")
    ]
    with_rules = {rule["entry"] for rule in TABLE["rules"] if "entry" in rule}
    assert len(cards) >= 70
    assert len(with_rules) * 2 >= len(cards)
    assert all(TABLE["entries"].values())
    for field, choice in {
        "profession": "profession",
        "form": "enemy_form",
        "race": "enemy_race",
        "type": "equipment_type",
        "nature": "companion_type",
    }.items():
        assert {fields.get(field) for _, fields in cards} - {None} == set(TABLE["choices"][choice])
    assert {colour for _, fields in cards for colour in fields.get("power", ())} == {"black", "nature", "mind", "life"}


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["+3 attack", "You may tap", "in place of the printed attack", "adds its force", "casts at most"]),
        ("pl", ["+3 do ataku", "Karty przekręcasz", "zastępuje atak", "dokłada swoją siłę", "rzuca ich najwyżej"]),
    ],
)
def test_the_overview_tells_of_flight_tapping_and_magic(language, phrases):
    told = " ".join(run("rules", "fellowship", "--lang", language).output.split())
    assert [phrase for phrase in phrases if phrase not in told] == []


def own_deck(folder, **changes):
    cards = {key.partition(".")[2]: number for key, number in TABLE["entries"]["deck"]["zelin"]["cards"]} | changes
    lines = "".join(f"      {card}: {number}\n" for card, number in cards.items() if number is not None)
    deck = f"decks:\n  mine:\n    name: Mine\n    adventure: {ZELIN}\n    cards:\n{lines}"
    return write(folder, {"set.yaml": "format: 1\nname: Mine\nextends: fellowship\n" + deck})


ZELIN = TABLE["entries"]["deck"]["zelin"]["adventure"].partition(".")[2]


def test_a_player_brings_a_deck_in_an_add_on(tmp_path):
    folder = own_deck(tmp_path, bandyci=2, zasadzka=4)
    assert diagnostics(folder) == []
    assert run("play", folder, "--set", "deck_2=mine", input="").exit_code == 0
    view = Scenario(table_of(folder), settings={"deck_2": "mine"}).start(0).view(1)
    assert view["scenario"]["deck_2"] == "mine"


@pytest.mark.parametrize(
    ("changes", "code", "line"),
    [
        ({"bandyci": 2}, "deck-size", "cards:"),
        ({"bandyci": 6, "zasadzka": 1, "bitwa_o_wioske": 2}, "deck-copies", "bandyci: 6"),
        ({"bandyci": None, "zasadzka": 5, "bitwa_o_wioske": 4}, "deck-holds-adventure", f"adventure: {ZELIN}"),
    ],
)
def test_rule_2_is_checked_at_the_line(tmp_path, changes, code, line):
    (found,) = diagnostics(own_deck(tmp_path, **changes))
    assert (found.code, (tmp_path / "set.yaml").read_text("utf-8").split("\n")[found.line - 1].strip()) == (code, line)
