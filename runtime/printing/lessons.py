"""What a booklet teaches beyond the overview of the rules: the laid table, a worked turn, keywords and passages."""

from collections.abc import Iterator

from ..engine.referee import ONLOOKER, Referee
from ..engine.table.code import statements_in
from ..engine.table.types import Json
from ..showing.edition import Edition
from ..showing.overview import Chapter
from ..showing.sight import Placed, Sight, key_of
from ..showing.stock import has_keeper
from ..sitting.keeper import Keeper
from ..sources import Compiled
from .boards import opening_sight
from .box import Box

MOST_NAMED, MOST_STEPS, LINES_BEFORE = 8, 40, 4


def laid_table(box: Box) -> Json:
    """One deal of the first scenario as all see it: the board with what stands on it, the other zones, the steps."""
    facts, words = box.edition.chosen, box.words
    sight = opening_sight(facts)
    by_key = {key_of(each.piece): each for each in sight.everything}
    boards = [*filter(None, (box.boards.board(sight, panel) for panel in sight.panels))][:1]
    on_board = {cell["entry"] for board in boards for cell in board["cells"]}
    for cell in (cell for board in boards for cell in board["cells"]):
        cell |= {
            "art": None,
            "text": [],
            "small": [*_standing_on(sight, by_key[cell["entry"]], cell["form"] == "cell")],
        }
    zones = [
        {
            "name": " · ".join(
                filter(None, (sight.name(piece) if piece["kind"] == "seat" else "", sight.heading(piece["kind"], name)))
            ),
            "count": len(contents),
            "names": sight.contents(contents)
            if all(each["id"] for each in contents) and len(contents) <= MOST_NAMED
            else "",
        }
        for piece in sight.view["pieces"]
        for name, contents in piece["zones"].items()
        if key_of(piece) not in on_board and contents and on_board.isdisjoint(map(key_of, contents))
    ]
    steps = [step.text for step in Keeper(facts.scenario.start(0)).steps(())] if has_keeper(facts.table) else []
    text = box.own["box.laying_text"].format(
        scenario=words.name_of(f"scenarios.{facts.options.scenario}"), players=len(facts.seats)
    )
    return {"title": box.own["box.laying"], "text": text, "boards": boards, "zones": zones, "steps": steps[:MOST_STEPS]}


def _standing_on(sight: Sight, cell: Placed, with_options: bool) -> Iterator[str]:
    piece = cell.piece
    yield from (sight.contents(contents) for contents in piece["zones"].values() if contents)
    for other in (each.piece for each in sight.everything if each.piece["kind"] == "seat"):
        for name, value in other["fields"].items():
            if isinstance(value, str) and key_of(piece) in sight.catalogue.keys_in(
                sight.member("seat", name)[1], value
            ):
                yield sight.name(other)
    for name in piece["fields"] if with_options else ():
        key, type_ = sight.member(piece["kind"], name)
        if sight.catalogue.fields.get(key, {}).get("role") == "changing" and type_ in sight.catalogue.choices:
            yield from filter(None, [sight.cell(cell, name)])


def worked_turn(compiled: Compiled, own: dict[str, str], language: str) -> Iterator[Chapter]:
    """Each move as its player would choose it, and what all then see."""
    if not (found := compiled.worked_example(language)):
        return
    game, items = found[0], []
    referee, words = Referee(game), Referee(game).facts.words
    lately = referee.news(ONLOOKER)[-LINES_BEFORE:]
    for seat, move in Referee(found[1]).history():
        choice, before = referee.choice(move, seat), game.copy()
        referee.play(seat, move)
        who = f"{words.value('seat', seat)}, " if len(referee.facts.seats) > 1 else ""
        chosen = " – ".join(filter(None, (choice.group, choice.label))) + (f" ({choice.cost})" if choice.cost else "")
        items.append((who + chosen, " ".join(referee.news(ONLOOKER, before))))
    yield Chapter(own["box.worked"], " ".join([own["box.worked_text"], *lately]), items, numbered=True)


def keywords(edition: Edition, own: dict[str, str]) -> Iterator[Chapter]:
    words, catalogue, items = edition.words, edition.catalogue, []
    for key in (each for each in words.all_texts() if each.startswith("keywords.")):
        _, owner, name = key.split(".", 2)
        field = catalogue.fields.get(f"{owner}.{name}")
        if field is None or edition.has(field):
            word = words.field_name(f"{owner}.{name}") if field else words.value(owner, name)
            items.append((word[:1].upper() + word[1:], words.say(key, scenario=edition.fields)))
    if items:
        yield Chapter(own["box.keywords"], items=sorted(items))


def campaigns(edition: Edition, own: dict[str, str]) -> Iterator[Chapter]:
    words = edition.words

    def name(scenario: str) -> str:
        return words.name_of(f"scenarios.{scenario}")

    for id_, campaign in edition.table.get("campaigns", {}).items() if edition.whole else ():
        items = [(own["box.order"], " → ".join(map(name, campaign["scenarios"])))]
        for part, label in ("if_won", own["box.if_won"]), ("if_lost", own["box.if_lost"]):
            items += [(label.format(scenario=name(one)), name(other)) for one, other in campaign[part].items()]
        carried = ", ".join(dict.fromkeys(words.field_name(each["field"]) for each in campaign["carry"]))
        items += [(own["box.carried"], carried), (own["box.lives"], str(campaign.get("lives", "")))]
        text = " ".join([words.say(f"campaigns.{id_}.text"), own["box.campaigns_text"]]).strip()
        yield Chapter(words.name_of(f"campaigns.{id_}"), text, [each for each in items if each[1]])


def passages(edition: Edition, own: dict[str, str]) -> Chapter:
    """What the rules on a card announce and ask, where that is always in the same words."""
    words, texts, items = edition.words, edition.words.all_texts(), []
    for rule in (each for each in edition.table["rules"] if "entry" in each and edition.has(each)):
        statements = [*statements_in(rule.get("does", []))]
        keys = [f"{each[2]}.log" for each in statements if each[0] == "run"]
        keys += [each[-1]["text"] for each in statements if each[0] == "ask"]
        if told := " ".join(words.say(key) for key in dict.fromkeys(keys) if "{" not in texts.get(key, "{")):
            items.append((words.value(*rule["entry"].split(".", 1)), told))
    return Chapter(own["box.passages"], items=items)
