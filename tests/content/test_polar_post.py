"""Polar Post rewords the `crew` rules so fully that a player meets neither their words nor the pirates'."""

import json
import random
import re

import pytest

from support.games import scenario_of, table_of, walk
from support.sets import run
from vlastovka.runtime import IllegalMove, Scenario

VARIANTS = ("face_down", "forgetting", "free_scan", "hidden_map", "moving_threats", "private_knowledge", "retirement")
STEPS = ("more_rounds", "more_effort", "fewer_paths", "fewer_rounds", "less_effort", "smaller_crew")
FOREIGN = re.compile(
    r"""(?<![^\W_])(
        ships? | boats? | sail\w* | a?board\w* | a?shore | harbou?r | holds? | decks? | crews? | pirat\w* | pilot\w*
        | seaworthy | cargo | vehicles? | rounds? | days? | paths? | escapes?
        | lo[dď]\w* | plout | pluj\w* | plav\w* | palub\w* | bře[hz](u|y|em|ích)? | přístav\w* | posád\w* | pirát\w*
        | vozid\w* | kol(o|a|u|e|em)? | d(en|ny|ne|ní) | unik\w*
    )(?![^\W_])""",
    re.IGNORECASE | re.VERBOSE,
)
FEWEST_REQUIREMENTS = 25

pytestmark = pytest.mark.parametrize("language", ["en", "cs"])


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """The set as a file, so that the commands need not compile it each time."""
    path = tmp_path_factory.mktemp("polar") / "table.json"
    path.write_text(json.dumps(table_of("polar-post")), encoding="utf-8")
    return path


def options(language):
    chosen = [
        ("--lang", language),
        *(("--variant", id_) for id_ in VARIANTS),
        *(("--difficulty", id_) for id_ in STEPS),
    ]
    return [word for option in chosen for word in option]


def output(*args, input=None):
    result = run(*args, input=input)
    assert result.exit_code == 0, result.output
    return result.output


def foreign_lines(text):
    return sorted({line for line in text.splitlines() if FOREIGN.search(line)})


def test_rules(compiled, language):
    assert foreign_lines(output("rules", compiled, *options(language))) == []


def test_help_undo_and_screen(compiled, language):
    move = {"en": "ride inga", "cs": "naskoč inga"}[language]
    shown = output("play", compiled, *options(language), input=f"help\n{move}\nundo\n")
    assert foreign_lines(shown) == []
    assert ("(resolve)" in shown, "(vyřeš)" in shown) == (language == "en", language == "cs")


def test_replays(language, tmp_path):
    scenario = scenario_of("polar-post", "polar_night", 3, VARIANTS)
    for seed in range(2):
        save = {
            "format": 1,
            "table": table_of("polar-post"),
            "options": {
                "scenario": "polar_night",
                "variants": VARIANTS,
                "players": 3,
                "settings": {},
                "language": language,
            },
            "seed": seed,
            "moves": [(seat, move) for move, seat in walk(scenario.start(seed), seed)],
        }
        (tmp_path / "game.json").write_text(json.dumps(save), encoding="utf-8")
        assert foreign_lines(output("replay", tmp_path / "game.json")) == []


def wrong_moves(played, rng):
    """Moves that were legal at another moment, some with an argument taken from another move of that action."""
    for verb, moves in played.items():
        for _ in range(3):
            one, other = rng.choice(moves), rng.choice(moves)
            yield " ".join([verb, *(rng.choice(pair) for pair in zip(one, other, strict=False))])
        yield verb


def test_refusals(language):
    scenario = Scenario(table_of("polar-post"), "polar_night", VARIANTS, 2, language=language)
    rng, played, refusals = random.Random(0), {"escape": [[]], "repair": [[]], "heal": [["inga"]]}, {}
    for seed in range(6):
        game = scenario.start(seed)
        for _, seat in walk(game, seed):
            for verb, *arguments in map(str.split, game.moves()):
                played.setdefault(verb, []).append(arguments)
            if rng.random() < 0.3:
                for move in wrong_moves(played, rng):
                    try:
                        game.copy().play(move, seat)
                    except IllegalMove as refusal:
                        refusals[str(refusal)] = refusal.requirement
    assert foreign_lines("\n".join(refusals)) == []
    assert len(set(refusals.values())) >= FEWEST_REQUIREMENTS
