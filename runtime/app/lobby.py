"""What the start page offers: the sets, and the choices that one of them gives."""

from collections.abc import Iterator
from contextlib import suppress

from ..engine.errors import OptionError
from ..engine.referee import Designs, seat_counts, unsuited_variants
from ..engine.table.catalogue import Catalogue
from ..engine.table.options import Options, choose, offered_settings
from ..engine.table.types import Json, without_design
from ..engine.table.wording import Words
from ..showing.looks import Looks
from ..showing.overview import in_written_order
from ..showing.stock import has_keeper


def words_of(table: Json, language: str) -> Words:
    return Words(Catalogue(table), language if language in table["languages"] else None)


def cover(words: Words) -> Json:
    look = {"icon": "dices", "colour": "teal"} | Looks(words).of("set")
    outline = words.catalogue.table.get("icons", {}).get(look["icon"])
    shown = {part: look[part] for part in ("icon", "colour")} | {"outline": outline}
    return shown | {"name": words.name_of("set"), "text": words.say("set.description")}


def choices(table: Json, language: str, scenario: str | None) -> Json:
    words = words_of(table, language)
    catalogue = words.catalogue
    options = choose(catalogue, scenario, (), {})
    fields = _open_fields(words, options)
    return cover(words) | {
        "language": words.language,
        "languages": table["languages"],
        "scenario": options.scenario,
        "scenarios": [{"id": id_, "name": words.name_of(f"scenarios.{id_}")} for id_ in in_written_order(table)],
        "campaigns": [
            {
                "id": id_,
                "name": words.name_of(f"campaigns.{id_}"),
                "text": words.say(f"campaigns.{id_}.text"),
                "first": each["scenarios"][0],
            }
            for id_, each in table.get("campaigns", {}).items()
            if each["scenarios"]
        ],
        "intro": words.say(f"scenarios.{options.scenario}.intro", scenario=fields),
        "players": seat_counts(catalogue, options),
        "variants": list(_variants(words, options)),
        "settings": list(_settings(words, options, fields)),
        "keeper": has_keeper(table),
    }


def _open_fields(words: Words, options: Options) -> Json:
    """What texts may name of the scenario, without linking a whole game."""
    catalogue = words.catalogue
    designs, found = Designs(catalogue, options), {}
    for key in catalogue.fields_of("scenario"):
        type_, field = without_design(catalogue.fields[key]["type"]), catalogue.fields[key]
        if field["seen"] == "open" and options.has(field) and " of " not in type_:
            found[key.partition(".")[2]] = designs.value("scenario", key)
    return found


def _variants(words: Words, options: Options) -> Iterator[Json]:
    catalogue, table = words.catalogue, words.catalogue.table
    for id_ in dict.fromkeys([*table["difficulty"], *table["variants"]]):
        with suppress(OptionError):  # it conflicts with one of the scenario's own
            with_it, declared = choose(catalogue, options.scenario, [id_], {}), table["variants"][id_]
            if not declared.get("part") and not unsuited_variants(catalogue, with_it):
                yield {
                    "id": id_,
                    "name": words.name_of(f"variants.{id_}"),
                    "text": words.say(f"variants.{id_}.text", scenario=_open_fields(words, with_it)),
                    "difficulty": declared.get("difficulty"),
                    "always": id_ in options.variants,
                    "requires": [each for each in with_it.variants if each != id_],
                    "conflicts": [*declared["conflicts"], *_opposites(table, id_)],
                }


def _opposites(table: Json, step: str) -> Iterator[str]:
    """The steps of difficulty that go the other way with the same setting, and so would undo this one."""

    def targets(variant: str) -> set[str]:
        return {rule["target"] for rule in table["rules"] if rule.get("variant") == variant}

    for other in table["difficulty"] if step in table["difficulty"] else ():
        if table["variants"][other]["difficulty"] != table["variants"][step]["difficulty"] and targets(other) & targets(
            step
        ):
            yield other


def _settings(words: Words, options: Options, fields: Json) -> Iterator[Json]:
    """Those that choose an entry, such as a deck. Numbers are changed by the steps of difficulty."""
    for name, field in offered_settings(words.catalogue, options).items():
        if (kind := without_design(field["type"])) in words.catalogue.kinds and fields.get(name):
            among = [{"id": id_, "name": words.value(kind, id_)} for id_ in words.catalogue.labelled(kind)]
            yield {"id": name, "name": words.name_of(f"settings.{name}"), "value": fields[name], "among": among}
