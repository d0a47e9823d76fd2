"""The booklet, from the chapters of `vlastovka rules`: the players' part, a one-page aid, and the keeper's notes."""

from collections.abc import Iterator
from dataclasses import asdict

from ..engine.referee import Facts, seat_counts
from ..engine.table.types import Json
from ..showing.overview import Chapter, Overview
from .box import Pile, components
from .edition import Edition
from .faces import Faces


def booklet(edition: Edition, faces: Faces, piles: list[Pile]) -> Json:
    words, chosen = edition.words, edition.chosen
    overview = Overview(chosen)
    chapters, scenario = overview.of_the_rules(), words.name_of(f"scenarios.{chosen.options.scenario}")
    numbers = Chapter("", words.interface("print.numbers", scenario=scenario))
    contents = Chapter(words.interface("print.contents"), items=[("", f"{each.name}: {each.size}") for each in piles])
    parts = {
        "": [contents, *[numbers] * (len(edition.scenarios) > 1), *chapters],
        words.interface("print.scenarios"): [_scenario(edition, faces, each) for each in edition.scenarios],
        words.interface("overview.variants"): [*_variants(edition)],
    }
    aid = [each for each in chapters if each.items] or chapters
    return {
        "cover": faces.blank(
            "cover", "set", faces.looks.of("set"), title=words.name_of("set"), text=words.say("set.description")
        ),
        "parts": [{"title": title, "chapters": [*map(asdict, own)]} for title, own in parts.items() if own],
        "aid": {"title": words.interface("print.aid"), "chapters": [*map(asdict, aid)]},
        "keeper": {
            "title": words.interface("print.keeper"),
            "text": words.interface("print.keeper_text"),
            "chapters": [asdict(each) for each in _notes(edition, faces) if each.items],
        },
        "credit": " · ".join(
            str(each)
            for part in (words.name_of("set"), *edition.table["about"].values())
            for each in (part if isinstance(part, list) else [part])
        ),
    }


def _scenario(edition: Edition, faces: Faces, facts: Facts) -> Chapter:
    words, id_ = edition.words, facts.options.scenario
    texts = [words.say(f"scenarios.{id_}.{part}", scenario=facts.open_fields()) for part in ("intro", "text")]
    own = [each for each in components(edition) if each.get("of") == "scenario"]
    counts = seat_counts(edition.catalogue, facts.options)
    items = [(words.interface("print.players"), "–".join(map(str, sorted({min(counts), max(counts)}))))]
    items += faces.told(f"scenario.{id_}", [name for each in own for name in each.get("face", ())])
    # Of the rest, a later scenario tells only what differs from the first.
    first, listed = edition.scenarios[0], [name for each in own for name in each.get("listed", ())]
    usual = [] if facts is first else faces.told(f"scenario.{first.options.scenario}", listed)
    items += [each for each in faces.told(f"scenario.{id_}", listed) if each not in usual]
    if variants := ", ".join(words.name_of(f"variants.{each}") for each in facts.options.variants):
        items.append((words.interface("overview.variants"), variants))
    return Chapter(words.name_of(f"scenarios.{id_}"), "\n".join(filter(None, texts)), items)


def _variants(edition: Edition) -> Iterator[Chapter]:
    """Each with its text, and with the chapters, actions and steps that no earlier one has told."""
    words, table, steps = edition.words, edition.table, []
    told = Overview(edition.chosen).of_the_rules()
    for id_ in sorted(table["variants"], key=lambda id_: len(table["variants"][id_]["requires"])):
        if not (pair := next(edition.with_variant(id_), None)):
            continue
        name, text = words.name_of(f"variants.{id_}"), words.say(f"variants.{id_}.text", scenario=pair[1].open_fields())
        if id_ in table["difficulty"]:
            steps.append((name, text))
            continue
        own = Overview(pair[1]).of_the_rules() if edition.whole else []
        # A scenario's own numbers and rules are no news of the variant's.
        without = Overview(pair[0]).of_the_rules() if own and pair[0] is not pair[1] else []
        headings = {each.heading for each in told}
        known = {title or about for each in (*told, *without) for title, about in each.items}
        more = [each.text for each in own if each.heading not in headings]
        items = [item for each in own for item in each.items if (item[0] or item[1]) not in known]
        told += own
        yield Chapter(name, "\n".join(filter(None, [text, *more])), items)
    if steps:
        yield Chapter(words.interface("overview.difficulty"), items=steps)


def _notes(edition: Edition, faces: Faces) -> Iterator[Chapter]:
    """What players should not read beforehand: secret fields, the endings, and the `notes` of components."""
    words, catalogue = edition.words, edition.catalogue
    secret = [
        key.partition(".")[2] for key in catalogue.fields_of("scenario") if catalogue.fields[key]["seen"] != "open"
    ]
    for facts in edition.scenarios:
        id_, fields = facts.options.scenario, facts.open_fields()
        endings = [
            (words.interface(f"print.{part}"), words.say(f"scenarios.{id_}.{part}", scenario=fields))
            for part in ("won", "lost")
        ]
        items = faces.told(f"scenario.{id_}", secret) + [each for each in endings if each[1]]
        yield Chapter(words.name_of(f"scenarios.{id_}"), items=items)
    for component in (each for each in components(edition) if "notes" in each):
        notes = {entry: faces.told(entry, component["notes"]) for entry in edition.copies(component["of"])}
        items = [
            (words.name_of(faces.text_key(entry)), "; ".join(text for _, text in own))
            for entry, own in notes.items()
            if own
        ]
        yield Chapter(words.name_of(f"box.{component['id']}"), items=sorted(items))
