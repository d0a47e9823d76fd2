"""Puts a message about a sheet into the words that its author has on the sheet, in place of the rules' ids."""

import re

from ..messages import LANGUAGES, translated, worded
from ..model import Model
from ..reading.spreadsheets.words import HEADINGS, usual
from .vocabulary import heading_of

# A field, an option or a variant, or a field with its option.
IDS = re.compile(r"`([a-z_]+)(?:: ([a-z_]+))?`")


def in_sheet_words(model: Model, text: str, typed: str) -> str:
    """`typed` is the row. An id that the author has typed there, as in a rule, stays as it is."""
    kept = set(re.findall(r"\w+", typed))

    def version(language: str) -> str:
        def replaced(found: re.Match[str]) -> str:
            words = (id_ if id_ in kept else _word(model, id_, language) for id_ in found.groups() if id_)
            return f"`{': '.join(words)}`"

        return str.__str__(text) if language == "en" else IDS.sub(replaced, translated(text, language))

    versions = {language: version(language) for language in LANGUAGES}
    return text if all(versions[each] == translated(text, each) for each in LANGUAGES) else worded(versions)


def _word(model: Model, id_: str, language: str) -> str:
    fields = (each for each in model.fields.values() if each.name == id_ and each.role == "printed")
    words = (
        *(word for each in fields if (word := heading_of(model, each, language)) != id_),
        *([usual(HEADINGS, id_, language)] if id_ in HEADINGS else ()),
        model.said_in(language, f"variants.{id_}.name") or model.report.part_names.get((language, id_)),
        *(model.said_in(language, f"choices.{choice}.{id_}") for choice in model.choices),
    )
    return next(filter(None, words), id_)
