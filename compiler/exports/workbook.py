"""Moves the entries of a starter into a workbook, with a sheet for each section and drop-down lists from the kinds."""

from io import BytesIO
from typing import Any

import xlsxwriter  # type: ignore[import-untyped]
import yaml
from xlsxwriter.utility import quote_sheetname, xl_col_to_name  # type: ignore[import-untyped]

from vlastovka.runtime.translation import say

from ..declarations.entries import written_at
from ..declarations.set_schema import content_schema
from ..model import Model
from ..reading.names import id_from
from ..reading.spreadsheets.words import SWITCHES, usual
from ..sheets.cells import COMMON_TYPES, VARIANTS
from ..sheets.listings import vocabularies
from ..sheets.vocabulary import Vocabulary
from ..types import NUMBER, SWITCH, WORD, Type

ROWS_WITH_LISTS = 1000
LONG_TEXTS = ("text", "rules", "intro", "won", "lost")
Section = dict[str, dict[str, Any]]


def moved_to_workbook(texts: dict[str, str], model: Model, language: str) -> tuple[dict[str, str], bytes]:
    """The YAML files that are left, and the workbook."""
    known = {each.section: each for each in vocabularies(model, content_schema(model))}
    sections: dict[str, Section] = {}
    left = {}
    for file, text in texts.items():
        tree = yaml.load(text, yaml.BaseLoader)
        sections |= {name: part for name, part in tree.items() if name in known}
        if rest := {name: part for name, part in tree.items() if name not in known}:
            left[file] = (
                text if rest == tree else _note() + yaml.safe_dump(_typed(rest), allow_unicode=True, sort_keys=False)
            )
    is_plain = {name: not each.kind.layer.is_part and "grid" not in each.kind.written for name, each in known.items()}
    order = sorted(known, key=lambda name: (not known[name].kind.trait("copies"), name not in sections))
    shown = {name: known[name] for name in order if is_plain[name]}
    return left, _Workbook(model, language, shown, sections).written()


def _note() -> str:
    return "# " + say("Cards, scenarios and all other entries are in the workbook beside this file.") + "\n\n"


def _typed(data: Any) -> Any:
    """With numbers that are written without quotes."""
    if isinstance(data, dict):
        return {key: _typed(each) for key, each in data.items()}
    if isinstance(data, list):
        return [_typed(each) for each in data]
    return int(data) if data.removeprefix("-").isdecimal() else data


class _Workbook:
    def __init__(self, model: Model, language: str, shown: dict[str, Vocabulary], sections: dict[str, Section]) -> None:
        self.model, self.language, self.shown, self.sections = model, language, shown, sections
        self.file = BytesIO()
        self.book = xlsxwriter.Workbook(self.file, {"in_memory": True})
        self.heading = self.book.add_format({"bold": True, "bg_color": "#DDE7F3", "text_wrap": True, "valign": "top"})
        self.number = self.book.add_format({"valign": "top"})
        # As text, so that a spreadsheet makes no date of `1-2`.
        self.text = self.book.add_format({"valign": "top", "text_wrap": True, "num_format": "@"})
        self.options: list[list[str]] = []

    def written(self) -> bytes:
        for vocabulary in self.shown.values():
            self._sheet(vocabulary)
        lists = self.book.add_worksheet("#")
        for column, options in enumerate(self.options):
            for row, option in enumerate(options):
                lists.write_string(row, column, option)
        lists.hide()
        self.book.close()
        return self.file.getvalue()

    def _sheet(self, vocabulary: Vocabulary) -> None:
        sheet, section = self.book.add_worksheet(self._title(vocabulary)), self.sections.get(vocabulary.section, {})
        sheet.freeze_panes(1, 1)
        for column, key in enumerate(self._keys(vocabulary, section)):
            type_ = vocabulary.fields[key].type if key in vocabulary.fields else COMMON_TYPES.get(key, WORD)
            width = 45 if key in LONG_TEXTS else 12 if type_ == NUMBER else 28 if type_.item or key == "name" else 18
            sheet.set_column(column, column, width, self.number if type_ == NUMBER else self.text)
            sheet.write_string(0, column, vocabulary.heading(key, self.language), self.heading)
            for row, (id_, entry) in enumerate(section.items(), 1):
                value = id_ * (id_ != id_from(entry["name"])) if key == "id" else written_at(entry, key)
                if value and type_ == NUMBER:
                    sheet.write_number(row, column, int(value), self.number)
                elif value:
                    sheet.write_string(row, column, self._in_words(value, type_), self.text)
            if source := self._choices(type_):
                # Several items are typed with commas, and a set may use what another file or its host has.
                is_closed = not type_.item and type_.name not in self.model.kinds
                rule = {"validate": "list", "source": source, "show_error": is_closed}
                sheet.data_validation(1, column, ROWS_WITH_LISTS, column, rule)

    def _title(self, vocabulary: Vocabulary) -> str:
        return vocabulary.title(self.language)[:31]

    def _keys(self, vocabulary: Vocabulary, section: Section) -> list[str]:
        """The fields that the starter uses come first. Those of variants are left for the author to add."""
        own = [key for key, field in vocabulary.fields.items() if not field.layer.variant]
        common = [
            key
            for key in ("copies", "based_on", "variants", *LONG_TEXTS, "art")
            if key in vocabulary.schema["properties"]
        ]
        keys = [*own, *common] if vocabulary.kind.name != self.model.campaign_kind else [*own, "text"]
        used = {key for key in keys if any(written_at(entry, key) for entry in section.values())}
        keys.sort(key=lambda key: (key not in used, key not in ("based_on", "variants")))
        has_ids = any(id_ != id_from(entry["name"]) for id_, entry in section.items())
        return ["name", *keys, *["id"] * has_ids]

    def _in_words(self, value: Any, type_: Type) -> str:
        if isinstance(value, list):
            return ", ".join(self._in_words(each, type_.element) for each in value)
        if isinstance(value, dict) and type_.key and type_.item:
            pairs = [(self._in_words(key, type_.key), self._in_words(each, type_.item)) for key, each in value.items()]
            return "\n".join(f"{each}x {key}" if type_.item == NUMBER else f"{key}: {each}" for key, each in pairs)
        if type_.name in self.model.choices:
            return self._word(f"choices.{type_.name}.{value}", value)
        own = (self.sections.get(each, {}) for each in self.model.sections_of(type_.name))
        return str(next((each[value]["name"] for each in own if value in each), value)).strip()

    def _word(self, key: str, id_: str) -> str:
        return self.model.said_in(self.language, key) or id_

    def _choices(self, type_: Type) -> str | None:
        """The cells that a drop-down list offers. Those of a kind are its sheet's names, so the list grows with it."""
        model, item = self.model, type_.element
        sheets = [self.shown[each] for each in model.sections_of(item.name) if each in self.shown]
        if len(sheets) == 1:
            return f"={quote_sheetname(self._title(sheets[0]))}!$A$2:$A${ROWS_WITH_LISTS}"
        if item == SWITCH:
            options = [usual(SWITCHES, each, self.language) for each in SWITCHES]
        elif item == VARIANTS:
            # One with no text of its own only serves those that require it.
            options = [
                self._word(f"variants.{id_}.name", id_)
                for id_, each in model.variants.items()
                if "difficulty" not in each.written and (not each.layer.is_part or model.said(f"variants.{id_}.text"))
            ]
        elif item.name in model.choices:
            options = [self._word(f"choices.{item.name}.{id_}", id_) for id_ in model.choices[item.name].written]
        else:
            return None
        self.options.append(options)
        column = xl_col_to_name(len(self.options) - 1)
        return f"='#'!${column}$1:${column}${len(options)}" if options else None
