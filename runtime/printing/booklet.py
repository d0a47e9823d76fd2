"""The booklet: the players' part, a one-page aid, and the keeper's notes."""

import re
from collections.abc import Iterator
from dataclasses import asdict

from ..engine.referee import Facts, seat_counts
from ..engine.table.types import Json
from ..showing.edition import Edition
from ..showing.icons import LARGE_SET_CREDIT
from ..showing.overview import Chapter, Overview
from ..showing.stock import has_keeper
from ..sources import Compiled
from . import lessons
from .box import Box
from .output import Plates


def booklet(box: Box, plates: Plates, compiled: Compiled) -> Json:
    edition, faces, words, own = box.edition, box.faces, box.words, box.own
    chapters, scenario = (
        Overview(edition.chosen).of_the_rules(),
        words.name_of(f"scenarios.{edition.chosen.options.scenario}"),
    )
    numbers = [Chapter("", words.interface("print.numbers", scenario=scenario))] * (len(edition.scenarios) > 1)
    taught = [*lessons.worked_turn(compiled, own, words.language), *lessons.keywords(edition, own)]
    parts = {
        own["rules"]: [*numbers, *chapters, *taught],
        words.interface("print.scenarios"): [_scenario(box, each) for each in edition.scenarios],
        own["box.campaigns"]: [*lessons.campaigns(edition, own)],
        words.interface("overview.variants"): [*_variants(edition, own)],
    }
    guide = [Chapter(own["box.keeping"], own["box.keeping_text"])] * has_keeper(edition.table)
    notes = [each for each in (*_notes(box), lessons.passages(edition, own)) if each.items]
    about = (each for part in edition.table["about"].values() for each in (part if isinstance(part, list) else [part]))
    icons = ["Lucide (ISC)", *[LARGE_SET_CREDIT] * ("icons" in edition.table)]
    return {
        "cover": faces.blank(
            "cover", "set", faces.looks.of("set"), title=words.name_of("set"), text=words.say("set.description")
        ),
        "contents": {
            "title": words.interface("print.contents"),
            "piles": [
                {"name": f"{each.name}: {each.size}", "about": each.about, "face": plates.index(each.pieces[0].front)}
                for each in box.piles
            ],
        },
        "table": lessons.laid_table(box),
        "parts": [{"title": title, "chapters": [*map(asdict, own)]} for title, own in parts.items() if own],
        "aid": {"title": words.interface("print.aid"), "chapters": [asdict(each) for each in _aid(chapters)]},
        "keeper": {
            "title": words.interface("print.keeper"),
            "text": words.interface("print.keeper_text"),
            "chapters": [*map(asdict, (*guide, *notes))],
        },
        "credit": " · ".join([words.name_of("set"), *map(str, about)]),
        "icons": own["box.icons"].format(names="; ".join(icons)),
    }


def _aid(chapters: list[Chapter]) -> list[Chapter]:
    return [each for each in chapters if each.items] or chapters


def _scenario(box: Box, facts: Facts) -> Chapter:
    edition, faces, words, id_ = box.edition, box.faces, box.words, facts.options.scenario
    texts = [words.say(f"scenarios.{id_}.{part}", scenario=facts.open_fields()) for part in ("intro", "text")]
    own = [each for each in box.components if each.get("of") == "scenario"]
    counts = seat_counts(edition.catalogue, facts.options)
    items = [(words.interface("print.players"), "–".join(map(str, sorted({min(counts), max(counts)}))))]
    hidden = [
        key
        for name in facts.options.variants
        for key, seen in edition.table["variants"][name]["seen"].items()
        if seen != "open"
    ]

    def told(scenario: Facts, part: str) -> list[tuple[str, str]]:
        """A field is left to the keeper's notes only in the scenarios that conceal it."""
        names = [name for each in own for name in each.get(part, ()) if f"scenario.{name}" not in hidden]
        names = [name for name in names if scenario.options.has(box.catalogue.fields.get(f"scenario.{name}", {}))]
        return faces.told(f"scenario.{scenario.options.scenario}", names, secret=True)

    items += told(facts, "face")
    # Of the rest, a later scenario tells only what differs from the first.
    usual = [] if facts is edition.scenarios[0] else told(edition.scenarios[0], "listed")
    items += [each for each in told(facts, "listed") if each not in usual]
    if variants := ", ".join(words.name_of(f"variants.{each}") for each in facts.options.variants):
        items.append((words.interface("overview.variants"), variants))
    more = [key.split(".", 1) for key in facts.copies() if key not in edition.scenarios[0].copies() and "." in key]
    if names := ", ".join(words.value(kind, each) for kind, each in more if box.catalogue.trait(kind, "copies")):
        items.append((box.own["box.further"], names))
    items += _differences(edition.chosen, facts)
    return Chapter(words.name_of(f"scenarios.{id_}"), "\n".join(filter(None, texts)), items)


def _variants(edition: Edition, phrases: dict[str, str]) -> Iterator[Chapter]:
    """Each with its own chapters and actions, unless the rules above have those already."""
    words, table, steps = edition.words, edition.table, []
    used = [id_ for id_ in table["variants"] if id_ in edition.variants]
    for id_ in sorted(used, key=lambda id_: len(table["variants"][id_]["requires"])):
        without, facts = next(edition.with_variant(id_), (None, None))
        if not without or not facts:
            continue
        name, text = words.name_of(f"variants.{id_}"), words.say(f"variants.{id_}.text", scenario=facts.open_fields())
        if id_ in table["difficulty"]:
            way = phrases["box.easier" if table["variants"][id_]["difficulty"] == "easier" else "box.harder"]
            steps.append((f"{name} ({way})", text))
            continue
        own = [] if id_ in edition.chosen.options.variants else Overview(facts).of_a_variant(id_)
        items = [*(item for each in own for item in each.items), *_differences(without, facts)]
        if (texts := "\n".join(filter(None, [text, *(each.text for each in own)]))) or items:
            yield Chapter(name, texts, items)
    if steps:
        yield Chapter(words.interface("overview.difficulty"), items=steps)


def _differences(usual: Facts, facts: Facts) -> list[tuple[str, str]]:
    """The chapters that the second rewords, and the steps of a round that only it has, each under its heading."""
    known = {re.sub(r"\d+", "", text) for each in Overview(usual).of_the_rules() for _, text in each.items}
    numbered = [each for each in Overview(facts).of_the_rules() if each.numbered]
    one, other, fields = usual.words.all_texts(), facts.words.all_texts(), facts.open_fields()
    keys = (
        f"overview.{each['id']}" for each in facts.table["overview"] if "tip" not in each and facts.options.has(each)
    )
    reworded = [key for key in keys if one.get(f"{key}.text") != other.get(f"{key}.text")]
    return [
        *((facts.words.name_of(key), facts.words.say(f"{key}.text", scenario=fields)) for key in reworded),
        *((each.heading, text) for each in numbered for _, text in each.items if re.sub(r"\d+", "", text) not in known),
    ]


def _is_secret(facts: Facts, key: str) -> bool:
    return facts.options.has(facts.catalogue.fields[key]) and facts.seen(key) != "open"


def _notes(box: Box) -> Iterator[Chapter]:
    """What players should not read beforehand: secret fields, the endings, and the `notes` of components."""
    edition, faces, words, catalogue = box.edition, box.faces, box.words, box.catalogue
    secret = [key.partition(".")[2] for key in catalogue.fields_of("scenario") if not edition.is_open(key)]
    for facts in edition.scenarios:
        id_, fields = facts.options.scenario, facts.open_fields()
        endings = [
            (words.interface(f"print.{part}"), words.say(f"scenarios.{id_}.{part}", scenario=fields))
            for part in ("won", "lost")
        ]
        items = faces.told(
            f"scenario.{id_}", [each for each in secret if _is_secret(facts, f"scenario.{each}")], secret=True
        ) + [each for each in endings if each[1]]
        yield Chapter(words.name_of(f"scenarios.{id_}"), items=items)
    for component in (
        each for each in box.components if each.get("of") in catalogue.kinds and each["of"] != "scenario"
    ):
        # What a variant conceals is taken off the cards, and stands here.
        concealed = [key for key in catalogue.fields_of(component["of"]) if edition.conceals(key)]
        printed = [key.partition(".")[2] for key in concealed if catalogue.fields[key]["role"] == "printed"]
        names = [*dict.fromkeys([*component.get("notes", ()), *printed])]
        notes = {entry: faces.told(entry, names, secret=True) for entry in edition.copies(component["of"])}
        items = [
            (words.name_of(faces.text_key(entry)), "; ".join(": ".join(filter(None, each)) for each in own))
            for entry, own in notes.items()
            if own
        ]
        yield Chapter(words.name_of(f"box.{component['id']}"), items=sorted(items))
