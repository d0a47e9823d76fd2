"""Mistakes that no schema catches. Each gives one diagnostic, on its line."""

import pytest

from support.sets import card, diagnostics, islands, write


def marked(folder, found):
    return (folder / found.file).read_text("utf-8").split("\n")[found.line - 1].strip()


ISLE = "locations: {isle: {name: Isle}}"
PATHS = "situations:\n  rope: {name: Rope, type: threat, needs: sailing, effort: 1, copies: 20}"
# What is replaced in the set, a second file, and what is then reported on which line.
CREW = {
    "1, the goal is cut off": (("goal: port", "goal: isle"), ISLE, "error goal-reachable", "goal: isle"),
    "1, a start is cut off": (
        ("paths: 1", "paths: 1\n    start:\n      ada: home\n      bo: isle"),
        ISLE,
        "error start-reachable",
        "bo: isle",
    ),
    "2, a card has no place": (
        ("paths: 1", "paths: 1\n    map: [home, rock, port]"),
        ISLE + "\nsituations:\n  fog: {name: Fog, type: threat, needs: sailing, effort: 1, places: isle}",
        "error has-a-place",
        "fog: {name: Fog",
    ),
    "3, start names an outsider": (
        ("paths: 1", "paths: 1\n    start: {di: home}"),
        "characters: {di: {name: Di, ability: repair}}",
        "error start-in-crew",
        "start:",
    ),
    "3, stack names an outsider": (
        ("paths: 1", "paths: 1\n    stack: {situations: fog}"),
        "situations: {fog: {name: Fog, type: threat, needs: sailing, effort: 1, pack: more}}",
        "error stack-in-deck",
        "stack:",
    ),
    "4, too few paths": (("paths: 1", "paths: 2"), None, "error enough-paths", "paths: 2"),
    "5, no seat": (("paths: 1", "paths: 1\n    seats: 0"), None, "error vehicle-has-seat", "seats: 0"),
    "5, no pilot": (("Sailing, role: pilot", "Sailing"), None, "error vehicle-has-pilot", "crew:"),
    "6, an ability that nobody has": (
        ("", ""),
        "abilities: {magic: {name: Magic}}\n"
        "situations:\n  wand: {name: Wand, type: opportunity, needs: magic, effort: 1, reward: item, grants: magic}",
        "warning needs-met",
        "wand:",
    ),
    "6, too much effort": (("effort: 2", "effort: 11"), None, "warning effort-affordable", "chart:"),
    "7, paths come late": (("", ""), PATHS, "warning paths-in-time", "paths: 1"),
    "8, a pack that nothing adds": (
        ("", ""),
        "situations:\n  fog: {name: Fog, type: threat, needs: sailing, effort: 1, pack: more}",
        "warning card-unused",
        "fog:",
    ),
    "8, a rule that nothing uses": (("", ""), "procedures:\n  flood: damage()", "warning unused", "flood:"),
    "9, rules but no text": (
        ("", ""),
        "vehicles:\n  raft: {name: Raft, rules: forbid repair}",
        "warning no-text",
        "raft:",
    ),
}


@pytest.mark.parametrize("mistake", CREW)
def test_the_mistakes_of_a_crew_set(tmp_path, mistake):
    edit, extra, expected, line = CREW[mistake]
    (found,) = diagnostics(islands(tmp_path, extra, edit))
    assert f"{found.severity} {found.code}" == expected
    assert marked(tmp_path, found).startswith(line)


def test_the_odds_are_given(tmp_path):
    # Eight of 21 cards are dealt, so the one path card stays in the deck in 13 deals of 21.
    (found,) = diagnostics(islands(tmp_path, PATHS))
    assert "62%" in found.message


def test_a_chain_of_rewards_can_bring_an_ability(tmp_path):
    extra = """
    abilities: {magic: {name: Magic}, lore: {name: Lore}}
    situations:
      book: {name: Book, type: opportunity, needs: repair, effort: 1, reward: skill, grants: lore}
      wand: {name: Wand, type: opportunity, needs: lore, effort: 1, reward: item, grants: magic}
      ghost: {name: Ghost, type: threat, needs: magic, effort: 1}
    """
    assert diagnostics(islands(tmp_path, extra)) == []


def test_a_variant_of_the_set_is_checked_too_and_counts_as_a_use(tmp_path):
    extra = """
    locations: {isle: {name: Isle}}
    situations: {fog: {name: Fog, type: threat, needs: sailing, effort: 1, pack: more, places: PLACE}}
    variants: {more: {rules: modify scenario.deck with fog}}
    """
    edit = ("paths: 1", "paths: 1\n    map: [home, rock, port]")
    assert diagnostics(islands(tmp_path, extra.replace("PLACE", "rock"), edit)) == []
    (found,) = diagnostics(islands(tmp_path, extra.replace("PLACE", "isle"), edit))
    assert (found.code, [note.message for note in found.related]) == (
        "has-a-place",
        ["In this scenario.", "With this variant."],
    )


TRANSLATED = """\
format: 1
name: {en: Noughts, cs: Piškvorky}
language: en
languages: [en, cs]
rules: ./rules
scenarios:
  only:
    name: {en: Only, cs: Jediný}
    intro:
      en: You have {scenario.turns} {scenario.turns|turn|turns}.
      cs: Máte {scenario.turns} {scenario.turns|tah|tahy|tahů}.
"""
RULES = """\
format: 1
name: Turns
language: en
settings: {turns: {type: number, default: 3}}
flow: {players: 1, round: end game}
"""


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        (", cs: Jediný", "", "untranslated", 8),
        ("Máte {scenario.turns} ", "Máte ", "translation-value", 11),
        ("|tahy|tahů", "|tahy", "plural-forms", 11),
    ],
)
def test_10_a_translation_lacks_something(tmp_path, old, new, code, line):
    assert diagnostics(write(tmp_path, {"set.yaml": TRANSLATED, "rules/ruleset.yaml": RULES})) == []
    (found,) = diagnostics(write(tmp_path, {"set.yaml": TRANSLATED.replace(old, new)}))
    assert (found.severity, found.code, found.line) == ("warning", code, line)


def test_a_language_that_the_rules_lack_is_told_once(tmp_path):
    found = diagnostics(islands(tmp_path, edit=("language: en", "language: en\nlanguages: [en, de]")))
    assert [each.line for each in found if "actions." in each.help] == [5]


def fellowship_deck(folder, more, **cards):
    base = {
        "karczma_na_szlaku": 5,
        "bandyci": 5,
        "zasadzka": 5,
        "wrzosowiska_zelinu": 5,
        "sakwa_polnych_ziol": 5,
        "bitwa_o_wioske": 5,
    }
    base |= {"swiety_gaj": 5, "kurhan": 5, "podejrzany_przybytek": 5, "drwal": 5, "lowczyni": 5, "zielarka": 5} | cards
    lines = "".join(f"      {name}: {number}\n" for name, number in base.items())
    deck = f"decks:\n  mine:\n    name: Mine\n    adventure: cienie_nad_zelinem\n    cards:\n{lines}"
    return write(folder, {"set.yaml": f"format: 1\nname: Mine\nextends: fellowship\n{more}\n{deck}"})


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("equipment: {odd: {name: Odd, type: item, colours: nature}}", None),
        ("equipment: {odd: {name: Odd, type: item, colours: mind}}", "price-payable"),
        ("gifts: {odd: {name: Odd, domain: nature, cost: 1}}", None),
        ("gifts: {odd: {name: Odd, domain: life, cost: 1}}", "has-caster"),
        ("gifts: {odd: {name: Odd, domain: nature, cost: 9}}", "has-caster"),
        ("spells: {odd: {name: Odd, domain: nature}}", "has-caster"),
    ],
)
def test_what_a_fellowship_deck_can_never_play(tmp_path, more, code):
    found = diagnostics(fellowship_deck(tmp_path, more, odd=2))
    assert [(each.code, marked(tmp_path, each)) for each in found] == ([(code, "odd: 2")] if code else [])


def with_text(rules):
    return card(rules).replace("name: Storm", "name: Storm\n    text: It storms.")


@pytest.mark.parametrize(
    ("condition", "never"),
    [
        ("no", True),
        ("1 > 2", True),
        ("to == home and to == rock", True),
        ("to == home or to == rock", False),
        ("to == home and to != home", True),
        ("to != home and to != rock", False),
        ("ada.aboard and not ada.aboard", True),
        ("ada.aboard and not bo.aboard", False),
        ("ada.condition == healthy and ada.condition == immobile", True),
        ("team.effort > 5 and team.effort < 6", True),
        ("team.effort >= 5 and team.effort < 6", False),
        ("3 > team.effort and team.effort == 4", True),
        ("team.effort < -1 and team.effort > -2", True),
        ("count(vehicle.hold) < 0", True),
        ("to != to", True),
        ("this.type == path", True),
        ("this.type == threat", False),
        ("(to == home or to == rock) and to == port", True),
        ("not (to == home or to != home)", True),
        ("team.effort > team.round and team.effort <= team.round", True),
        ("playing(exploration) and scenario.rounds > 99", False),
    ],
)
def test_a_condition_that_is_never_true(tmp_path, condition, never):
    found = diagnostics(islands(tmp_path, with_text(f"forbid sail when {condition}")))
    assert [(each.code, each.line) for each in found] == [("never-true", 9)] * never


@pytest.mark.parametrize(
    ("extra", "code", "line"),
    [
        (with_text("on aged\n  if ada.aboard and not ada.aboard then damage()"), "never-true", "if ada"),
        ("actions:\n  wait:\n    requires:\n      late: team.round > 3 and team.round < 2", "never-true", "late:"),
        (with_text("on flooded do damage()") + "events:\n  flooded: {}", "unraised-event", "flooded: {}"),
        (with_text("on harmed do announce healed(who, healthy)\non healed do harm(who)"), "trigger-loop", "on h"),
        (with_text("on dealt(this) do arrive(this, home)"), "trigger-loop", "on dealt"),
        (with_text("on dealt(this) do deal()"), None, ""),
        (
            "variants:\n  a: {rules: modify scenario.effort to 5}\n  b: {rules: modify scenario.effort to 6}",
            "variant-conflict",
            "b:",
        ),
        (
            "variants:\n  a: {rules: modify scenario.effort to 5}\n"
            "  b: {rules: modify scenario.effort to 6, conflicts: a}",
            None,
            "",
        ),
        ("variants:\n  a: {rules: modify scenario.effort to 5}\n  b: {rules: modify scenario.effort by 6}", None, ""),
        ("vehicles:\n  raft:\n    name: Raft\n    text: Take card #1 from the deck", "cut-text", "text:"),
        ("vehicles:\n  raft:\n    name: Raft # for the children", None, ""),
    ],
)
def test_in_the_rules_of_a_set(tmp_path, extra, code, line):
    found = [each for each in diagnostics(islands(tmp_path, extra)) if each.code != "rule-fault"]
    assert [(each.code, marked(tmp_path, each).startswith(line)) for each in found] == ([(code, True)] if code else [])


def test_a_text_that_is_cut_is_shown_in_quotes(tmp_path):
    (found,) = diagnostics(islands(tmp_path, "vehicles:\n  raft:\n    name: Take card #1 from the deck"))
    assert '"Take card #1 from the deck"' in found.help


def test_a_variant_that_patches_what_does_not_exist_gives_one_error(tmp_path):
    extra = "variants:\n  calm:\n    rules: modify sqaull.effort by -1\n"
    extra += "scenarios:\n  easy: {name: Easy, based_on: trip, variants: calm}"
    assert [(each.code, each.line) for each in diagnostics(islands(tmp_path, extra))] == [("unknown-name", 3)]


@pytest.mark.parametrize(
    ("above", "beside", "told"),
    [
        ("", "# allow no-text: it is only for a test", None),
        ("# allow no-text: it is only for a test\n  # More about it.", "", None),
        ("", "# allow no-text", "give a reason"),
        ("", "# allow unused: another code", "Add `text`"),
    ],
)
def test_a_warning_is_silenced_where_it_arises_with_a_reason(tmp_path, above, beside, told):
    found = diagnostics(
        islands(tmp_path, f"vehicles:\n  {above}\n  raft: {{name: Raft, rules: forbid repair}}  {beside}")
    )
    assert [told in each.help for each in found] == ([True] if told else [])


def test_an_error_cannot_be_silenced(tmp_path):
    assert diagnostics(islands(tmp_path, edit=("paths: 1", "paths: 2  # allow enough-paths: I like it")))


def action(part):
    return f"actions:\n  wait:\n    {part}"


# Each place where code or a value's name can stand. `NAME` is one that the author chooses.
USES = [
    "box:\n  NAME: {name: Coins, as: tokens, count: few}",
    action("requires: {NAME: few > 0}"),
    action("shows: {NAME: few}"),
    action("params: {NAME: {type: number, from: 1..few}}"),
    action("params: {NAME: {type: character, when: few > 1}}"),
    action("costs: few"),
    action("by: seats[few]"),
    action("automatic: few > 5"),
    action("does: ask me for n in 1..2 saying how(few)") + "\nquestions:\n  how: {params: {NAME: number}, text: How}",
    "checks:\n  enough: {holds: yes, shows: {NAME: few}}",
    "kinds:\n  token: {section: tokens, in_play: few > 0}",
    "examples:\n  later:\n    steps:\n      - given: modify scenario.effort by few until aged",
]


@pytest.mark.slow
@pytest.mark.parametrize(
    "use", dict.fromkeys(use.replace("NAME", name) for use in USES for name in ("const", "value", "run"))
)
def test_a_value_is_used_wherever_it_stands_and_under_any_name(tmp_path, use):
    found = diagnostics(islands(tmp_path, f"values:\n  few: 1\n  number: 2\n{use}"))
    assert [(each.code, marked(tmp_path, each)) for each in found] == [("unused", "number: 2")]


@pytest.mark.parametrize("part", ["face", "listed", "notes"])
def test_a_value_is_used_by_a_printed_card(tmp_path, part):
    extra = "kinds:\n  vehicle:\n    values: {speed: 2}\n"
    assert [each.code for each in diagnostics(islands(tmp_path, extra))] == ["unused"]
    assert diagnostics(islands(tmp_path, extra + f"box:\n  boats: {{name: Boats, of: vehicle, {part}: [speed]}}")) == []


def test_a_list_of_names_is_not_taken_for_code(tmp_path):
    extra = "values: {calm: 1}\nvariants: {value: {}, calm: {}, both: {requires: [value, calm]}}"
    assert [each.code for each in diagnostics(islands(tmp_path, extra))] == ["unused"]
