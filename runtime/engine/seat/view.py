"""All that a seat may know of the present."""

from ..state.columns import LASTING, OFFERS, State
from ..table.types import Json
from . import frames
from .components import with_components
from .log import Teller
from .picks import shape


def view(teller: Teller, s: State, seat: int) -> Json:
    return with_components(teller.model.world, teller.runner.request(_view, teller, s, seat))


def _view(teller: Teller, s: State, seat: int) -> Json:
    model, encoder = teller.model, teller.encoder
    winners, scores = model.winners(s), model.scores(s)
    picks = [shape(pick) for pick in model.picks(s, seat)]
    return {
        "seat": model.seat_numbers.get(seat),
        "to_act": [model.seat_numbers[each] for each in model.to_act(s)],
        "phase": s[OFFERS][-1][0] if s[OFFERS] else None,
        "question": _question(teller, s, seat),
        "winners": None if winners is None else list(winners),
        "scores": None if scores is None else list(scores),
        "scenario": encoder.scenario(s, seat),
        "pieces": encoder.pieces(s, seat),
        "lasting": [model.program.lasting_rules[rule]["source"] for rule, *_ in s[LASTING]],
        "progress": frames.describe(teller, s, seat),
    } | ({"picks": picks} if picks else {})


def _question(teller: Teller, s: State, seat: int) -> Json | None:
    if not (asked := teller.model.question(s)):
        return None
    (question, answering, known), words = asked, teller.words
    if answering != seat:
        return {"text": words.say("interface.waiting")}
    params = [{"name": name, "type": type_} for name, type_, _ in question.shows]
    args = [teller.runner.evaluate(formula, s, *known) for _, _, formula in question.shows]
    values = teller.values(s, seat, question.text.rpartition(".")[0], params, args)
    values["source"] = ("word", words.name_of(question.source))
    return {"text": words.say(question.text, values, teller.encoder.scenario(s, seat))}
