"""The code of a rule table: one row for each operation.

An expression is `[operation, *operands]`, and a statement `[operation, site, *operands]`, where the site is its key
in the table's `positions`. The walker, the check on loading, the schema and the linker all read these rows.

Types are written as in the rules. `T` and `K` stand for any one type throughout a row, and `P` for any one kind.
`piece` is any kind, `declared` what the table declares of the thing that the operation names, and `owner` the kind that
has its field or zone.
"""

from dataclasses import dataclass, replace
from enum import Enum, Flag, auto


class Form(Enum):
    """What an operand is, with the words that the schema has for it."""

    EXPRESSION = "An expression."
    ARGUMENTS = "A list of expressions, one for each parameter."
    BLOCK = "A list of statements."
    QUESTION = "How the question is put: `optional`, `source`, `text`, and the `args` that its text may name."
    CONSTANT = "A number, a switch, a word, a list of words, or null for `nothing`."
    INDEX = "A position, counted from 0."
    NEW_LOCAL = "The number of the local that the operation binds."
    LOCAL = "The number of a local that is bound."
    TYPE = "A type."
    KIND = "A kind."
    ENTRY = "An entry as `kind.id`, or a kind that is single."
    FIELD = "A field or a zone, as `kind.name`."
    ZONE = "A zone, as `kind.name`."
    VALUE = "A value."
    ROUTINE = "A procedure, an event or an action, with its section."
    PHASE = "A phase."
    VARIANT = "A variant."
    RULE = "The id of a rule."


class Reads(Flag):
    """The parts of the state that an operation reads, besides the fields that it names."""

    NOTHING = 0
    HOLDERS = auto()
    KNOWLEDGE = auto()
    PHASE = auto()
    CHANCE = auto()


@dataclass(frozen=True)
class Operand:
    """One operand of an operation."""

    name: str
    form: Form
    type: str = ""  # of an expression
    optional: bool = False  # it may be null
    repeats: bool = False  # it is the last, and may stand any number of times
    sees_local: bool = False  # the operation's own local is bound in it
    is_calm: bool = False  # it is evaluated again each time that the moves are listed, so it may not use chance


@dataclass(frozen=True)
class Operation:
    """One row: an expression or a statement of a table."""

    name: str
    about: str
    operands: tuple[Operand, ...]
    gives: str = ""  # the type of an expression
    binds: str = ""  # the type of its local. One that no operand sees lasts to the end of the block
    can_fail: bool = False  # with a fault of its own, and not only by passing the limit on steps
    reads: Reads = Reads.NOTHING


def _code(name: str, type_: str) -> Operand:
    return Operand(name, Form.EXPRESSION, type_)


def _named(form: Form, name: str = "") -> Operand:
    return Operand(name or form.name.lower(), form)


def _optional(operand: Operand) -> Operand:
    return replace(operand, optional=True)


def _many(operand: Operand) -> Operand:
    return replace(operand, repeats=True)


def _inner(operand: Operand) -> Operand:
    return replace(operand, sees_local=True)


def _calm(operand: Operand) -> Operand:
    return replace(operand, is_calm=True)


def _loop(name: str, about: str, body: str, gives: str) -> Operation:
    return Operation(name, about, (NEW_LOCAL, ITEMS, _inner(_code("body", body))), gives, binds="T")


NEW_LOCAL, LOCAL, TYPE = _named(Form.NEW_LOCAL, "local"), _named(Form.LOCAL), _named(Form.TYPE)
KIND, FIELD, ZONE = _named(Form.KIND), _named(Form.FIELD), _named(Form.ZONE)
ITEM, ITEMS, CONDITION = _code("item", "T"), _code("items", "list of T"), _code("condition", "switch")
PIECE, PIECES, CARD = _code("piece", "piece"), _code("pieces", "list of piece"), _code("piece", "P")
OWNER, OWNERS, HOLDER = _code("piece", "owner"), _code("pieces", "list of owner"), _code("holder", "owner")
SEAT, SEATS, KNOWERS = _code("seat", "seat"), _code("seats", "list of seat"), _code("knowers", "list of piece")
NUMBERS, BLANK = _code("numbers", "list of number"), _code("blank", "T")
TWO_NUMBERS = _code("left", "number"), _code("right", "number")
TWO_ALIKE = _code("left", "T"), _code("right", "T")
TWO_LISTS = ITEMS, _code("others", "list of T")
MAP = _code("map", "map of K to T")

_EXPRESSIONS = (
    # Names
    Operation("const", "A constant.", (_named(Form.CONSTANT),), "declared"),
    Operation("local", "A parameter or a local.", (LOCAL,), "declared"),
    Operation("captured", "A value that a lasting rule has kept.", (LOCAL, _named(Form.INDEX)), "declared"),
    Operation("entry", "A piece by its id.", (_named(Form.ENTRY),), "declared"),
    Operation("pieces", "The pieces of a kind that are in the game.", (KIND,), "list of declared"),
    Operation("catalogue", "The entries of a kind, in the game or not.", (KIND,), "list of declared"),
    Operation("playing", "Whether a variant is on.", (_named(Form.VARIANT),), "switch"),
    Operation("phase", "The innermost open phase.", (), "phase", reads=Reads.PHASE),
    Operation(
        "value", "A value, with its modifiers.", (_named(Form.VALUE), _many(_code("arg", "declared"))), "declared"
    ),
    # Pieces
    Operation("field", "A field or a zone of a piece, with its modifiers.", (FIELD, OWNER), "declared"),
    Operation("printed", "A printed field of a piece, before the game begins.", (FIELD, OWNER), "declared"),
    Operation("design", "The entry that a piece is a copy of.", (CARD,), "P"),
    Operation("copies", "The copies of a card that are in the game.", (CARD,), "list of P"),
    Operation(
        "spare",
        "The copies of a card that can still be made, to be put in this zone.",
        (ZONE, CARD),
        "list of P",
        reads=Reads.HOLDERS,
    ),
    Operation("owner", "The seat that brought a piece.", (PIECE,), "seat"),
    Operation("is", "Whether a piece is of a kind.", (PIECE, KIND), "switch"),
    Operation("holder", "The nearest piece of a kind that it lies in.", (PIECE, KIND), "declared", reads=Reads.HOLDERS),
    Operation(
        "distance",
        "The fewest steps from one piece to another.",
        (NEW_LOCAL, _code("start", "P"), _code("goal", "P"), _inner(_code("neighbours", "list of P"))),
        "number",
        binds="P",
    ),
    Operation(
        "connected",
        "A piece, and all of these that can be reached from it without leaving them, nearest first.",
        (NEW_LOCAL, _code("start", "T"), _code("among", "list of T"), _inner(_code("neighbours", "list of T"))),
        "list of T",
        binds="T",
    ),
    Operation(
        "knows",
        "Whether a seat or a piece, or with `nothing` everyone, knows a piece or one of its fields.",
        (_code("knower", "piece"), OWNER, _optional(FIELD)),
        "switch",
        reads=Reads.KNOWLEDGE,
    ),
    Operation(
        "notices", "Whether a seat knows that something lies there.", (SEAT, PIECE), "switch", reads=Reads.KNOWLEDGE
    ),
    # Logic
    Operation("and", "Whether all hold. It stops at the first that does not.", (_many(CONDITION),), "switch"),
    Operation("or", "Whether one holds. It stops at the first that does.", (_many(CONDITION),), "switch"),
    Operation("not", "The opposite.", (CONDITION,), "switch"),
    Operation("if", "One of two values.", (CONDITION, _code("then", "T"), _code("otherwise", "T")), "T"),
    *(Operation(sign, "A comparison.", TWO_ALIKE, "switch") for sign in ("==", "!=")),
    *(Operation(sign, "A comparison of numbers.", TWO_NUMBERS, "switch") for sign in ("<", "<=", ">", ">=")),
    # Numbers
    Operation("+", "A sum.", TWO_NUMBERS, "number"),
    Operation("-", "A difference.", TWO_NUMBERS, "number"),
    Operation("*", "A product. It fails if it is too large.", TWO_NUMBERS, "number", can_fail=True),
    Operation("/", "A quotient, rounded down. It fails for 0.", TWO_NUMBERS, "number", can_fail=True),
    Operation("mod", "What a division leaves. It fails for 0.", TWO_NUMBERS, "number", can_fail=True),
    Operation("sum", "The sum of a list.", (NUMBERS,), "number"),
    Operation("min", "The least of a list, or 0.", (NUMBERS,), "number"),
    Operation("max", "The greatest of a list, or 0.", (NUMBERS,), "number"),
    Operation(
        "odds",
        "The chance, in whole percent, that a draw holds enough good cards.",
        tuple(_code(name, "number") for name in ("wanted", "drawn", "good", "total")),
        "number",
    ),
    # Lists
    Operation("list", "A list of these items.", (_many(ITEM),), "list of T"),
    Operation("..", "The numbers from one to another.", TWO_NUMBERS, "list of number"),
    Operation("join", "One list after another.", TWO_LISTS, "list of T"),
    Operation("without", "A list without all that the other has.", (ITEMS, _code("others", "list of K")), "list of T"),
    Operation("remainder", "A list with each of the other's items removed once.", TWO_LISTS, "list of T"),
    Operation("distinct", "A list without repeats.", (ITEMS,), "list of T"),
    Operation("reversed", "A list from its end.", (ITEMS,), "list of T"),
    Operation("top", "The first few items of a list.", (_code("number", "number"), ITEMS), "list of T"),
    Operation("in", "Whether a list has an item.", (ITEM, ITEMS), "switch"),
    Operation("count", "The length of a list.", (ITEMS,), "number"),
    Operation("position", "Where an item first stands, counted from 1, or 0.", (ITEM, ITEMS), "number"),
    Operation("first", "The first item, or `nothing`.", (ITEMS,), "T"),
    Operation("last", "The last item, or `nothing`.", (ITEMS,), "T"),
    Operation("random", "An item by chance, or `nothing`.", (ITEMS,), "T", reads=Reads.CHANCE),
    Operation("at", "The item at a position, counted from 1.", (ITEMS, _code("position", "number"), BLANK), "T"),
    Operation("next", "The option after this one, or itself at the end.", (ITEMS, ITEM), "T"),
    Operation("previous", "The option before this one, or itself at the start.", (ITEMS, ITEM), "T"),
    Operation("get", "What a map has for a key.", (MAP, _code("key", "K"), BLANK), "T"),
    Operation("keys", "The keys of a map.", (MAP,), "list of K"),
    # Spots of a grid without edges
    Operation("spot", "The spot with a column and a row.", TWO_NUMBERS, "word"),
    Operation("column_of", "The column of a spot, or 0 for another word.", (_code("spot", "word"),), "number"),
    Operation("row_of", "The row of a spot, or 0 for another word.", (_code("spot", "word"),), "number"),
    # Going through lists
    _loop("any", "Whether an item passes. It stops at the first that does.", "switch", "switch"),
    _loop("all", "Whether all items pass. It stops at the first that does not.", "switch", "switch"),
    _loop("those", "The items that pass.", "switch", "list of T"),
    _loop("leading", "The items before the first that does not pass.", "switch", "list of T"),
    _loop("best", "The items with the greatest result.", "number", "list of T"),
    _loop("worst", "The items with the least result.", "number", "list of T"),
    _loop("sorted", "The items from the least result to the greatest. Ties keep their order.", "number", "list of T"),
    _loop("each", "The result for each item.", "K", "list of K"),
    _loop("each_thing", "The result for each item, unless it is `nothing`.", "K", "list of K"),
    _loop("each_list", "The lists for all items, joined.", "list of K", "list of K"),
)

_STATEMENTS = (
    # Control
    Operation(
        "if", "Runs one of two blocks.", (CONDITION, _named(Form.BLOCK, "then"), _named(Form.BLOCK, "otherwise"))
    ),
    Operation(
        "for",
        "Runs a block for each item.",
        (NEW_LOCAL, TYPE, _code("items", "list of declared"), _inner(_named(Form.BLOCK))),
        binds="declared",
    ),
    Operation("until", "Runs a block for as long as a condition does not hold.", (CONDITION, _named(Form.BLOCK))),
    Operation("stop", "Leaves the procedure, the trigger or the `does`.", ()),
    Operation("cancel", "Leaves the event or action, from a trigger before it.", ()),
    Operation(
        "run",
        "Runs a procedure, or announces an event. It fails if too many are running.",
        (_named(Form.ROUTINE), _named(Form.ARGUMENTS)),
        can_fail=True,
    ),
    # Locals and fields. A number that is too large fails when it is kept.
    Operation("let", "Binds a local.", (NEW_LOCAL, TYPE, _code("value", "declared")), binds="declared", can_fail=True),
    Operation("set_local", "Gives a local a new value.", (LOCAL, _code("value", "declared")), can_fail=True),
    Operation(
        "set", "Gives a field of a piece a new value.", (FIELD, OWNER, _code("value", "declared")), can_fail=True
    ),
    # Pieces and knowledge
    Operation(
        "put",
        "Lays pieces in a zone, at its end or at a position. It fails where they cannot lie.",
        (_code("pieces", "declared"), ZONE, HOLDER, _optional(_code("position", "number"))),
        can_fail=True,
    ),
    Operation("make", "Brings a spare copy into the game, to be put in a zone.", (PIECE,)),
    Operation("remove", "Takes pieces out of the game. It fails for one that was not made.", (PIECES,), can_fail=True),
    Operation("shuffle", "Shuffles a zone, and everyone forgets its pieces.", (ZONE, HOLDER)),
    Operation(
        "reveal", "Shows pieces, or one field, to some or to all.", (OWNERS, _optional(FIELD), _optional(KNOWERS))
    ),
    Operation(
        "reveal_secretly",
        "Shows pieces, or one field, to some. No other seat can tell.",
        (OWNERS, _optional(FIELD), KNOWERS),
    ),
    Operation(
        "rule_out",
        "Shows to all that a printed field of these pieces does not have a value.",
        (OWNERS, FIELD, _code("value", "declared")),
    ),
    Operation("forget", "Takes back all that was revealed of pieces.", (PIECES,)),
    Operation("hide", "Takes back all but the fields that were revealed one by one.", (PIECES,)),
    Operation("share", "Each of the knowers learns what any of them was shown.", (KNOWERS,)),
    # Players
    Operation(
        "ask",
        "Waits for a seat to pick one of the options. It fails for no seat.",
        (NEW_LOCAL, TYPE, _calm(SEAT), _calm(_code("options", "list of declared")), _named(Form.QUESTION)),
        binds="declared",
        can_fail=True,
    ),
    Operation("offer", "Opens a phase, and waits until its seats are done.", (_named(Form.PHASE), SEATS)),
    Operation(
        "secret_turn",
        "Turns a switch on for all seats but these, as they only pass in the next phase. With null, off for all.",
        (_optional(SEATS), FIELD),
    ),
    Operation("end_turn", "The seat is done with the innermost phase.", (SEAT,)),
    Operation("end_phase", "All seats are done with the innermost phase.", ()),
    Operation(
        "lasting",
        "Lays a rule over the game, until an event or action with these first arguments.",
        (_named(Form.RULE), _code("kept", "declared"), _named(Form.ROUTINE, "until"), _code("args", "declared")),
    ),
    Operation("win", "Ends the game at once, with these winners.", (SEATS,)),
)

EXPRESSIONS = {operation.name: operation for operation in _EXPRESSIONS}
STATEMENTS = {operation.name: operation for operation in _STATEMENTS}
