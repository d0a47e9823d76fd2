"""The outline of a rule table and of a saved game. The check on loading and the schemas both read it."""

from collections.abc import Iterator

from .shapes import (
    Block,
    Expression,
    ListOf,
    Locals,
    MapOf,
    Name,
    Number,
    OneOf,
    Place,
    Plain,
    Record,
    Row,
    Shape,
    Spelt,
)
from .types import Json

FORMAT = 1
SAVE_FORMAT = 1
# In a menu, in place of the actions that it does not name.
OTHERS = "..."
# A value is first set, then added to, then scaled, then clamped.
STAGES = ("to", "by", "with", "without", "times", "halved", "at least", "at most")

TEXT, SWITCH, INTEGER = Plain("text", str), Plain("true or false", bool), Plain("a whole number", int)
NUMBER, COPIES, PERCENT = Number(), Number(1, 1000), Number(0, 100)
TEXTS = ListOf(TEXT)
_LETTERS = r"[^\x00-/:-^`{-\xbf]+"
_ID = f"(?![0-9_]){_LETTERS}"
ID = Spelt("an id", _ID)
KIND, VARIANT = Name("a kind", "kinds"), Name("a variant", "variants")
FIELD, ACTION = Name("a field", "fields"), Name("an action", "actions")
SCENARIO = Name("a scenario", "entries", "scenario")
SEEN, DIRECTION = OneOf("open", "owner", "face_down", "secret"), OneOf("easier", "harder")
COLOURS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown", "grey")

PAINTS = ("own", "pale", "paper", "ink", "white", "black")
# In millimetres. A hexagon stands on a corner.
SIZES = {
    "poker": (63, 88),
    "bridge": (57, 88),
    "mini": (44, 68),
    "tarot": (70, 120),
    "square": (70, 70),
    "landscape": (88, 63),
    "round": (70, 70),
    "hex": (70, 81),
}

LAYOUT = Name("a layout", "layouts")
FONT = TEXT.optional("The name of a file in the set's folder `fonts`, without its suffix.")
OWN_ID = ID.needed("Its name in this table.")
TYPE = TEXT.needed("Its type, as the rules write it.")
OF_VARIANT = VARIANT.optional("The variant that it belongs to.")
REVEALS = SWITCH.optional("An undo across it warns.")
DOES = Block(Locals.PARAMS).needed("Its effects.")
PARAM: dict[str, Shape] = {"name": ID.needed("Its name."), "type": TYPE}
PARAMS = ListOf(Record(PARAM)).needed("Its parameters, in order.")
ART = TEXT.optional("A picture, from the set's folder.")

_COUNT = "A list that starts with the fewest items to pick, and ends with the most. By default any number."
_BETWEEN = "A list that starts with the least number to pick, and ends with the greatest."
_ORDERED = "The player also chooses the order of the items."

# An operand of `ask`.
QUESTION = Record(
    {
        "optional": SWITCH.needed("The seat may pick nothing."),
        "source": TEXT.needed("The card or action that asks."),
        "text": TEXT.needed("The key of its text."),
        "args": ListOf(Row(ID, TEXT, Expression(Locals.NONE, "declared"))).needed(
            "The name, type and expression of each value that its text may name."
        ),
        "several": SWITCH.optional("The answer is a list of the options."),
        "count": Expression(Locals.NONE, "list of number").optional(_COUNT),
        "ordered": SWITCH.optional(_ORDERED),
        "between": Expression(Locals.NONE, "list of number").optional(_BETWEEN),
    }
)

_KIND = {
    "is": Name("a kind", "kinds", or_null=True).needed("The kind that it is a sort of."),
    "section": ID.optional("Where a set lists these pieces."),
    "single": SWITCH.optional("There is exactly one."),
    "copies": SWITCH.optional("A design may have several pieces."),
    "per_seat": SWITCH.optional("Its pieces are listed for each seat, which owns them."),
    "one_for_each": KIND.optional("The kind for whose every entry it has one."),
    "grid": Record(
        {
            "cell": OneOf("square", "hex").needed("The shape of a cell."),
            "columns": Number(0).needed("0 for a grid without edges."),
            "rows": Number(0).needed("0 for a grid without edges."),
        }
    ).optional("Its pieces are the cells of a board, or are laid on one. They have a `column` and a `row`."),
    "die": SWITCH.optional("It is a die, with the fields `faces`, `face` and `kept`."),
    "made": MapOf(ID, COPIES).optional("The entries that are made during play, and how many can be there at once."),
    "pieces": Expression(Locals.SEAT, "list of declared").optional("Which entries are in the game."),
    "in_play": Expression(Locals.THIS, "switch").optional("When the rules on a piece apply."),
    "tells": Expression(Locals.THIS, "seat").optional("The seat that sees what a piece knows."),
    "plausible": ListOf(
        Record({"holds": Expression(Locals.THIS, "switch").needed("The condition."), "variant": OF_VARIANT})
    ).optional("When a guess may take a nameless piece for this one."),
}
_FIELD = {
    "role": OneOf("printed", "changing", "zone").needed("Whether it is printed, changes, or holds pieces."),
    "type": TYPE,
    "seen": SEEN.needed("Who sees it."),
    "default": Expression(Locals.THIS, "declared").optional("Its value where none is written."),
    "setting": SWITCH.optional("Players may change it."),
    "token": SWITCH.optional("It counts tokens. All such fields of one name share a supply."),
    "supply": Number(1).optional("How many of the token there are, unless they are unlimited."),
    "ordered": SWITCH.optional("Position in this zone matters."),
    "min": NUMBER.optional("The least value of a setting."),
    "max": NUMBER.optional("The greatest value of a setting."),
    "variant": OF_VARIANT,
    "tune": DIRECTION.optional("What a higher value of this setting makes the game."),
}
_VALUE = {
    "params": PARAMS,
    "type": TYPE,
    "is": Expression(Locals.PARAMS, "declared").needed("The expression that it gives."),
    "variant": OF_VARIANT,
}
_ROUTINE = {"params": PARAMS, "does": DOES, "reveals": REVEALS}
_ACTION_PARAM = PARAM | {
    "when": Expression(Locals.EARLIER_PARAMS, "switch").optional("When the move has it."),
    "from": Expression(Locals.EARLIER_PARAMS, "list of declared").optional("The values to choose from."),
    "count": Expression(Locals.EARLIER_PARAMS, "list of number").optional(_COUNT),
    "ordered": SWITCH.optional(_ORDERED),
    "between": Expression(Locals.EARLIER_PARAMS, "list of number").optional(_BETWEEN),
}
_ACTION = {
    "params": ListOf(Record(_ACTION_PARAM)).needed("What a move names, in order."),
    "during": ListOf(Name("a phase", "choices", "phase")).optional("The phases in which it is offered."),
    "requires": ListOf(Row(ID, Expression(Locals.PARAMS, "switch"))).needed("Each requirement's name and condition."),
    "costs": SWITCH.needed("It has a cost, among the values."),
    "does": DOES,
    "variant": OF_VARIANT,
    "reveals": REVEALS,
    "correction": SWITCH.optional("Only the keeper of a real table makes it."),
    "passes": SWITCH.optional("It is a way to do nothing, so a player who has no other move need not be asked."),
    "automatic": Expression(Locals.SEAT, "switch").optional("When it is made unasked, as a seat's only move."),
}
_RULE = {
    "id": TEXT.needed("Its name in this table."),
    "source": TEXT.needed("The card, scenario, variant or rule that players are told it comes from."),
    "effect": OneOf("forbid", "waive", "modify", "before", "on").needed("What sort of rule it is."),
    "target": TEXT.needed("The action, event, value or field that it is about."),
    "when": Expression(Locals.RULE, "switch").needed("The condition under which it applies."),
    "requirement": ID.optional("The requirement that it waives."),
    "change": OneOf(*STAGES).optional("How a modifier changes the value."),
    "amount": Expression(Locals.RULE, "declared").optional("By what a modifier changes it."),
    "does": Block(Locals.RULE).optional("The effects of a trigger."),
    "variant": OF_VARIANT,
    "scenario": SCENARIO.optional("The scenario that it is written on."),
    "entry": TEXT.optional("The card that it is printed on."),
    "self": Number(0).optional("Which parameter must be that card."),
    "lasting": TEXTS.optional("The types of what it keeps from the effect that laid it."),
    "until": TEXT.optional("The event or action that ends it."),
}
_FLOW = {
    "players": Expression(Locals.NONE, "list of number").needed("The numbers of players that are allowed."),
    "setup": Block(Locals.NONE).needed("What happens once, at the start."),
    "round": Block(Locals.NONE).needed("What is then repeated."),
    "score": Expression(Locals.SEAT, "number").optional("A seat's score at the end."),
    "team": Expression(Locals.SEAT, "list of seat").optional("The seats that win with a seat, itself among them."),
    "purse": Expression(Locals.SEAT, "number").optional("The field that costs are taken from."),
}
_VARIANT = {
    "requires": ListOf(VARIANT).needed("The variants that it switches on."),
    "conflicts": ListOf(VARIANT).needed("The variants that it cannot be played with."),
    "seen": MapOf(FIELD, SEEN).needed("The fields and zones that it conceals."),
    "when": Expression(Locals.NONE, "switch").optional("The scenarios and settings that it suits."),
    "difficulty": DIRECTION.optional("It is a step of difficulty, in this direction."),
    "part": SWITCH.optional("Scenarios switch it on, and players are not offered it."),
}
_CARRIED = {
    "field": FIELD.needed("A changing field, a zone, or a list of the scenario."),
    "stays": Expression(Locals.NONE, "list of piece").optional("Of such a list, those that go on."),
}
_CAMPAIGN = {
    "scenarios": ListOf(SCENARIO).needed("Those that follow one another, each after a win."),
    "if_won": MapOf(SCENARIO, SCENARIO).needed("What follows a win instead."),
    "if_lost": MapOf(SCENARIO, SCENARIO).needed("What follows a loss, in place of another try."),
    "lives": Number(1).optional("The number of losses that ends it."),
    "carry": ListOf(Record(_CARRIED)).needed("What is carried from one scenario to the next."),
}
_CHAPTER_OF_CAMPAIGN = {
    "campaign": Name("a campaign", "campaigns").needed("The campaign that this game belongs to."),
    "variants": TEXTS.needed("Those that were chosen for all its games."),
    "settings": MapOf(TEXT, TEXT).needed("Those that were chosen for all its games, as they were typed."),
    "players": INTEGER.optional("The number that was chosen."),
    "played": ListOf(Row(TEXT, SWITCH)).needed("Each earlier game's scenario, and whether it was won."),
    "carried": MapOf(TEXT, MapOf(TEXT, Shape())).needed("By field and piece, what this game has started with."),
}
_COMPONENT = {
    "id": OWN_ID,
    "as": OneOf("cards", "tokens", "track").optional("Its form."),
    "of": TEXT.optional("The kind whose pieces it has, or for tokens a choice."),
    "count": Expression(Locals.NONE, "number").optional("The tokens of each sort, or the steps of a track."),
    "face": TEXTS.optional("The fields and values that a card shows."),
    "listed": TEXTS.optional("More of them, in small print."),
    "notes": TEXTS.optional("Those that only the keeper's notes tell."),
    "sides": TEXT.optional("The field that is shown by turning a card."),
    "decks": FIELD.optional("The field that lists each deck's cards with their copies."),
    "marks": ListOf(FIELD).optional("The changing fields that it stands for on the table."),
    "back": OneOf("text", "intro", "won", "lost").optional("The card's own text that stands on its back."),
    "art": ART,
    "variant": OF_VARIANT,
}
_LOOK = {
    "icon": TEXT.optional("The name of its icon."),
    "colour": OneOf(*COLOURS).optional("Its colour."),
    "as": OneOf("card", "figure", "place").optional("What a kind's pieces are."),
    "by": TEXTS.optional("The fields from whose values a piece takes its icon and colour."),
    "corner": TEXTS.optional("The numbers in a card's corner."),
    "holds": TEXTS.optional("The zones whose pieces are drawn on it."),
    "turned": TEXT.optional("The switch that turns a card sideways."),
    "covered": TEXT.optional("The switch until which a piece bears a token."),
    "up_to": TEXT.optional("The setting up to which a number is counted."),
    "of": KIND.optional("The kind whose pieces offer an action that does not name them."),
    "layout": LAYOUT.optional("The layout of its cards' faces."),
    "back": LAYOUT.optional("The layout of their backs."),
    "size": OneOf(*SIZES).optional("The size of its cards."),
    "font": FONT,
    "focus": Row(PERCENT, PERCENT).optional("The spot of its picture that cropping keeps, across and down."),
}
_PAINT = Spelt("a colour", "|".join(["#[0-9a-fA-F]{6}", *COLOURS, *PAINTS]))
_MILLIMETRES = Number(0, 300)
_BOX = {
    "id": OWN_ID,
    "at": Row(_MILLIMETRES, _MILLIMETRES).needed("Its upper left corner, in millimetres."),
    "size": Row(_MILLIMETRES, _MILLIMETRES).needed("Its width and height."),
    "show": TEXTS.optional("The parts and the fields of a card that fill it."),
    "when": MapOf(TEXT, TEXTS).optional("For some fields, the values with which it is drawn."),
    "art": TEXT.optional("The key of a picture of its own."),
    "font": FONT,
    "points": Number(5, 200).optional("The largest size of its type."),
    "bold": SWITCH.optional("Its type is bold."),
    "italic": SWITCH.optional("Its type is italic."),
    "align": OneOf("left", "centre", "right").optional("Where its lines stand."),
    "anchor": OneOf("top", "middle", "bottom").optional("Where its content stands."),
    "colour": _PAINT.optional("That of its type and its icon."),
    "fill": _PAINT.optional("That of its area."),
    "border": _PAINT.optional("That of its outline."),
    "round": _MILLIMETRES.optional("The radius of its corners."),
}
_LAYOUT = {
    "size": OneOf(*SIZES).needed("The size that it is drawn for."),
    "boxes": ListOf(Record(_BOX)).needed("From the bottom up."),
}
_PANEL = {
    "id": OWN_ID,
    "of": TEXTS.needed("The kinds and zones whose pieces it shows."),
    "kind": KIND.needed("The kind of its pieces."),
    "as": OneOf("table", "list", "map", "line", "grid", "stacks").needed("Its form."),
    "fields": TEXTS.needed("What it shows of each piece."),
    "variant": OF_VARIANT,
}
_CHAPTER = {
    "id": OWN_ID,
    "steps": Name("a procedure", "procedures").optional("The procedure whose steps it lists."),
    "actions": SWITCH.optional("The actions are listed in this chapter."),
    "tip": Expression(Locals.SEAT, "switch").optional("It is no chapter, but a tip for a beginner while this holds."),
    "variant": OF_VARIANT,
}
_BOTS = {
    "progress": Expression(Locals.SEAT, "number").optional("How well a seat stands."),
    "together": SWITCH.optional("All seats win or lose together."),
    "idle": ACTION.optional("The action that does nothing more."),
    "bands": MapOf(SCENARIO, Row(PERCENT, PERCENT)).optional("A scenario's lowest and highest win rate in percent."),
    "side": Expression(Locals.SEAT, "piece").optional("What a seat plays with."),
    "losses": ListOf(Row(ID, Expression(Locals.SEAT, "switch"))).needed("Each reason for not winning, and its test."),
    "discards": ListOf(ACTION).optional("The actions that name a card without using it."),
}
_ABOUT = {
    "authors": TEXTS.optional("Who made it."),
    "license": TEXT.optional("Its licence."),
    "version": TEXT.optional("Its version."),
}
_POSITION = {
    "file": TEXT.needed("The file, from the set's folder."),
    "line": INTEGER.needed("The line, counted from 1."),
}
_FIELD_KEY = Spelt("a kind with a name", rf"{_ID}\.{_ID}(\.{_LETTERS})?")
_VALUE_KEY = Spelt("the name of a value", rf"({_ID}|{_ID}\.{_ID}|actions\.{_ID}\.cost)")
_SHOWN = Row(ID, TEXT, Expression(Locals.PARAMS, "declared"))

# What is named comes before what names it, so that damage is reported where it is.
TABLE = Record(
    {
        "format": OneOf(FORMAT).needed("The version of this format."),
        "texts": MapOf(TEXT, MapOf(TEXT, TEXT)).needed("By language and key."),
        "plurals": MapOf(TEXT, Spelt("200 plural forms", "[0-5]{200}")).needed(
            "By language: which plural form each of 0 to 199 takes."
        ),
        "language": Name("a language of its texts", "texts").needed("That of its texts, unless another is chosen."),
        "languages": TEXTS.needed("The languages that it is translated into."),
        "about": Record(_ABOUT).needed("The set's authors, licence and version."),
        "choices": MapOf(ID, ListOf(ID)).needed("The options of each choice, in order. The phases are one of them."),
        "kinds": MapOf(ID, Record(_KIND)).needed("The types of piece, by name."),
        "fields": MapOf(_FIELD_KEY, Record(_FIELD)).needed("By kind.name."),
        "variants": MapOf(ID, Record(_VARIANT)).needed("The changes that players can switch on, by name."),
        "difficulty": ListOf(VARIANT).needed("The variants that are steps of difficulty, in the order offered."),
        "entries": MapOf(KIND, MapOf(ID, MapOf(TEXT, Shape()))).needed(
            "By kind and id: the printed fields as written. A piece is named as kind.id, and a map is a list of pairs."
        ),
        "default_scenario": SCENARIO.needed("The scenario that is played unless another is chosen."),
        "values": MapOf(_VALUE_KEY, Record(_VALUE)).needed("Named expressions, a kind's own as kind.name."),
        "procedures": MapOf(ID, Record(_ROUTINE)).needed("Named effects."),
        "events": MapOf(ID, Record(_ROUTINE)).needed("What can happen, by name."),
        "actions": MapOf(ID, Record(_ACTION)).needed("What players can do, by name."),
        "rules": ListOf(Record(_RULE)).needed("What lies over the game: prohibitions, waivers, modifiers, triggers."),
        "flow": Record(_FLOW).needed("The course of a game."),
        "shows": MapOf(
            Spelt("an action, event or question", rf"(actions|events|questions)\.{_ID}"), ListOf(_SHOWN)
        ).needed(
            "By action, event or question: the name, type and expression of each further value that its texts may name."
        ),
        "screen": ListOf(Record(_PANEL)).needed("The panels of the screen, from the top."),
        "shown": ListOf(Name("a value", "values")).needed("The values that a view holds."),
        "menu": TEXTS.needed("The order of the actions."),
        "overview": ListOf(Record(_CHAPTER)).needed("The chapters of the overview of the rules."),
        "layouts": MapOf(ID, Record(_LAYOUT)).optional("The layouts of cards that looks name."),
        "icons": MapOf(TEXT, Spelt("an outline", "[0-9A-Za-z. -]+")).optional("Those that it uses of the large set."),
        "looks": MapOf(TEXT, Record(_LOOK)).optional("Icons, colours and layouts, by key."),
        "box": ListOf(Record(_COMPONENT)).optional("The components that are printed."),
        "bots": Record(_BOTS).needed("Hints for bots and playtests."),
        "campaigns": MapOf(ID, Record(_CAMPAIGN)).optional("Scenarios that follow one another, by name."),
        "chapter": Record(_CHAPTER_OF_CAMPAIGN).optional("In a saved game of a campaign: how far that has come."),
        "positions": MapOf(TEXT, Record(_POSITION)).optional(
            "Where each rule was written. Two tables that differ only here are the same game."
        ),
    }
)

_OPTIONS = {
    "scenario": TEXT.needed("The scenario's id."),
    "variants": TEXTS.needed("The variants that are on."),
    "players": INTEGER.needed("The number of players."),
    "settings": MapOf(TEXT, Plain("a setting", bool, int, str)).needed("The settings, as they were typed."),
    "language": TEXT.needed("The language that it was played in."),
}
STOPS = ("always", "able", "never")
_THING = Row(TEXT, TEXT, ListOf(Row(TEXT, TEXT)), TEXT, TEXT, TEXT)
_SITTING = {
    "name": TEXT.optional("What the players call this game."),
    "progress": TEXT.optional("How far it has come, in words."),
    "bots": ListOf(INTEGER).optional("The seats that the planner plays."),
    "stops": ListOf(Row(INTEGER, TEXT, OneOf(*STOPS))).optional("A seat, a phase, and when the seat is asked in it."),
    "joined": ListOf(INTEGER).optional("The moves, counted from 0, that an undo takes back with the one before."),
    "undos": INTEGER.optional("How often a move was taken back."),
    "keeper": SWITCH.optional("It is played at a real table."),
    "laid": ListOf(_THING).optional("What lies there: each thing, its place and its marks, and the same in words."),
    "places": MapOf(TEXT, Row(Number(0, 1000), Number(0, 1000))).optional("Where each place of a map is drawn."),
}
SAVE = Record(
    {
        "format": OneOf(SAVE_FORMAT).needed("The version of this format."),
        "table": Record(
            {
                "format": INTEGER.needed("The version of its format."),
                "kinds": Record({}).needed("The first of its other parts."),
            }
        ).needed("The whole rule table; see table.json."),
        "options": Record(_OPTIONS).needed("What was chosen before the game."),
        "seed": INTEGER.needed("The seed of its chance."),
        "moves": ListOf(Row(INTEGER, TEXT)).needed("Each move with its seat, in order. A correction has seat 0."),
        "sitting": Record(_SITTING).optional("How it is played in the app. Nothing in it changes the game."),
    }
)


def places_of_code(table: Json) -> Iterator[Place]:
    """All the code of a table."""
    return TABLE.places(table, ())
