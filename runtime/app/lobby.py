"""What the start page offers: the sets, the choices that one of them gives, and the saved games."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..engine.errors import OptionError
from ..engine.referee import Designs, seat_counts, unsuited_variants
from ..engine.table.catalogue import Catalogue
from ..engine.table.options import Options, choose, offered_settings
from ..engine.table.types import Json, without_design
from ..engine.table.wording import Words
from ..files import LARGEST_FILE
from ..showing.looks import Looks
from ..showing.overview import in_written_order
from .keeper import has_keeper


def _words(table: Json, language: str) -> Words:
    return Words(Catalogue(table), language if language in table["languages"] else None)


def cover(table: Json, language: str) -> Json:
    return _cover(_words(table, language))


def _cover(words: Words) -> Json:
    look = {"icon": "dices", "colour": "teal"} | Looks(words).of("set")
    return look | {"name": words.name_of("set"), "text": words.say("set.description")}


def choices(table: Json, language: str, scenario: str | None) -> Json:
    words = _words(table, language)
    catalogue = words.catalogue
    options = choose(catalogue, scenario, (), {})
    fields = _open_fields(words, options)
    return _cover(words) | {
        "language": words.language,
        "languages": table["languages"],
        "scenario": options.scenario,
        "scenarios": [{"id": id_, "name": words.name_of(f"scenarios.{id_}")} for id_ in in_written_order(table)],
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
                    "conflicts": declared["conflicts"],
                }


def _settings(words: Words, options: Options, fields: Json) -> Iterator[Json]:
    """Those that choose an entry, such as a deck. Numbers are changed by the steps of difficulty."""
    for name, field in offered_settings(words.catalogue, options).items():
        if (kind := without_design(field["type"])) in words.catalogue.kinds and fields.get(name):
            among = [{"id": id_, "name": words.value(kind, id_)} for id_ in words.catalogue.labelled(kind)]
            yield {"id": name, "name": words.name_of(f"settings.{name}"), "value": fields[name], "among": among}


def saved_games(folder: Path) -> Iterator[Json]:
    """The newest first, also those from the terminal, but none without a move."""
    files = [
        (found.st_mtime, path)
        for path in folder.glob("*.json")
        if path.is_file() and (found := path.stat()).st_size < LARGEST_FILE
    ]
    for changed, path in sorted(files, reverse=True):
        with suppress(
            OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError
        ):  # it is no saved game
            saved = json.loads(path.read_bytes())
            words = _words(saved["table"], saved["options"]["language"])
            scenario = words.name_of(f"scenarios.{saved['options']['scenario']}")
            if saved["moves"]:
                told = {"file": path.name, "text": scenario, "changed": changed, "moves": len(saved["moves"])}
                yield _cover(words) | told
