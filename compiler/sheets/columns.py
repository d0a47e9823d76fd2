"""Tells what a sheet lists, and which field each of its columns is."""

import json
import re

from ..diagnostics import Report, Span, nearest, shorten, suggestion
from ..layers import Layer
from ..messages import listed, say
from ..reading.names import loose
from ..reading.shapes.check import Schema, meant_by
from ..reading.spreadsheets.sheet import Sheet, given_twice
from ..reading.spreadsheets.words import HEADINGS, starts_with
from ..reading.tree import Text
from .vocabulary import Vocabulary

# In a set's `headings`, for a column that is not to be read.
UNREAD = "nothing"
Columns = dict[int, Text]  # the field of each column that is read, which may be dotted


def as_key(heading: str) -> str:
    """`Name (cs)` is `name.cs`, and `Hand size` is `hand_size`."""
    return re.sub(r"\s*\((.*)\)|[\s-]+", lambda found: f".{found[1]}" if found[1] else "_", heading.lower())


def field_of(heading: str, vocabulary: Vocabulary, layer: Layer) -> tuple[str, bool] | None:
    """Its field, and whether the heading says so exactly."""
    if mapped := layer.headings.get(loose(heading)):
        name, dot, rest = as_key(mapped).partition(".")
        found = vocabulary.keys.get(loose(mapped)) or (
            name + dot + rest if name in vocabulary.schema["properties"] else None
        )
        if found or mapped == UNREAD:  # otherwise it is meant for another sheet
            return found or UNREAD, True
    name, dot, rest = as_key(heading).partition(".")
    properties: Schema = vocabulary.schema["properties"]
    is_exact = name in properties or as_key(heading) == "id"
    if not is_exact and (whole := vocabulary.keys.get(loose(heading))):
        return whole, False
    if not (found := name if is_exact else vocabulary.keys.get(loose(name))):
        # `Needs 1` and `Needs 2` are one list.
        found = vocabulary.keys.get(loose(name).rstrip("0123456789").rstrip("_"), "")
        return (f"{found}#{loose(name)}", False) if properties.get(found, {}).get("type") == "array" else None
    has_parts = "object" in properties.get(found, {}).get("type", ())
    # What follows any other field is a remark, as in `Cost (1-5)`.
    return (found + dot + rest, is_exact) if has_parts else (found, is_exact and not dot)


def section_of(sheet: Sheet, vocabularies: list[Vocabulary], layer: Layer, report: Report) -> Vocabulary | None:
    """The one that the name of the sheet or the file starts with, or else the only one that has most of its columns."""
    for title in sheet.titles if sheet.header else ():
        named = [
            (word == each.section, len(word), index)
            for index, each in enumerate(vocabularies)
            for word in each.titles()
            if starts_with(title, word)
        ]
        # `Abilities` may be the ids of one section, and `Cards` a word that fits several.
        if named and (max(named)[0] or not _fits_another(sheet, vocabularies, max(named)[2], layer)):
            return vocabularies[max(named)[2]]
    fields = [_fields(sheet, each, layer) for each in vocabularies]
    most = max(fields, key=len)
    best = [each for each, own in zip(vocabularies, fields, strict=True) if len(own) == len(most)]
    is_content = (sheet.is_csv and "id" in map(str.lower, sheet.header)) or len(most - {"id", "name", "text"}) > 0
    in_a_part = report.in_a_part(sheet.titles[0])
    if len(best) == 1 and is_content and not in_a_part:
        return best[0]
    if is_content and not in_a_part:
        names = [each.title(layer.language) for each in best]
        fix: str = say(
            "Start the name of the sheet or the file with what it lists, as in `{example}`. {hint}",
            example=names[0],
            hint=suggestion("", names),
        )
        message = say("It cannot be told what the table `{name}` lists.", name=shorten(sheet.titles[0]))
        report.error(Span(sheet.source), "csv-section", message, fix)
        report.excused.update(re.findall(r"\w+", sheet.source.text))
    else:
        fix = in_a_part or say(
            "If it lists entries, name it after them, and give it a row of headings with `{name}` and their fields."
            " If not, start the name of the sheet with `#`, or that of the file with a dot.",
            name=vocabularies[0].heading("name", layer.language),
        )
        warn_of_unread(sheet, fix, report)
    return None


def warn_of_unread(sheet: Sheet, fix: str, report: Report) -> None:
    if sheet.in_workbook:
        message = say("The sheet `{name}` is not read.", name=shorten(sheet.titles[0]))
    else:
        message = say("This file is not read.")
    report.warning(Span(sheet.source), "skipped-file", message, fix)


def _fields(sheet: Sheet, vocabulary: Vocabulary, layer: Layer) -> set[str]:
    found = (field_of(each, vocabulary, layer) for each in sheet.header if each and not each.startswith("#"))
    return {re.split("[.#]", each[0])[0] for each in found if each} - {UNREAD}


def _fits_another(sheet: Sheet, vocabularies: list[Vocabulary], named: int, layer: Layer) -> bool:
    sizes = [len(_fields(sheet, each, layer)) for each in vocabularies]
    return max(sizes) > sizes[named] + 1


def columns_of(sheet: Sheet, vocabulary: Vocabulary, layer: Layer, report: Report) -> Columns:
    """Each heading that is not read is told once, and so is each column that every entry needs and the sheet lacks."""
    headings = {index: each for index, each in enumerate(sheet.header) if each and not each.startswith("#")}
    found = {index: field for index, each in headings.items() if (field := field_of(each, vocabulary, layer))}
    columns: Columns = {}
    unknown = [index for index in headings if index not in found]
    firsts: dict[str, int] = {}
    for index, (key, is_exact) in sorted(found.items(), key=lambda pair: not pair[1][1]):
        if key == UNREAD:
            continue
        if firsts.setdefault(key, index) == index:
            columns[index] = Text.written(key.partition("#")[0], headings[index].at)
        elif is_exact:
            report.error(*given_twice(headings[index].at, key, headings[firsts[key]].at))
        else:
            unknown.append(index)
    absent = [key for key in vocabulary.schema["properties"] if key not in {k.partition(".")[0] for k in firsts}]
    absent = [key for key in absent if key not in columns.values()]
    needed = [key for key in vocabulary.schema["required"] if key in absent] if any(map(any, sheet.rows)) else []
    words = {word: key for word, key in vocabulary.keys.items() if key in absent}
    for index in [*unknown]:
        heading = headings[index]
        if (key := words.get(meant_by(loose(heading), list(words)) or "", "")) in needed:
            meant = key if nearest(heading, [key]) else vocabulary.heading(key, layer.language)
            message = say("`{key}` means nothing here.", key=shorten(heading))
            report.error(heading.at, "unknown-key", message, say("Did you mean `{name}`?", name=meant))
            columns[index] = Text.written(key, heading.at)
            needed.remove(key)
            unknown.remove(index)
    strays = [headings[index] for index in unknown if any(index < len(row) and row[index] for row in sheet.rows)]
    for key in needed:
        _report_lacking(sheet, key, vocabulary.heading(key, layer.language), strays, layer, report)
    for heading in strays if not needed else ():
        _warn_of_unknown(heading, {vocabulary.heading(key, layer.language): key for key in absent}, layer, report)
    sheet.source.words |= {str(key): str(headings[i]) for i, key in columns.items() if as_key(headings[i]) != key}
    return dict(sorted(columns.items()))


def _line(heading: str, key: str) -> str:
    quoted = heading if re.fullmatch(r"\w[\w .()-]*", heading) else json.dumps(heading, ensure_ascii=False)
    return f"headings: {{{quoted}: {key}}}"


def _report_lacking(sheet: Sheet, key: str, word: str, strays: list[Text], layer: Layer, report: Report) -> None:
    fix: str = say("Add it.")
    if strays:
        fix = say(
            "Add it. If it is one of {headings}, rename that, or say so in {file}, as in `{line}`.",
            headings=", ".join(f"`{shorten(each)}`" for each in strays[:10]),
            file=layer.header.at.source.path,
            line=_line(strays[0], word),
        )
    report.error(sheet.at, "missing-field", say("The table has no column `{name}`.", name=word), fix)
    report.excused.add(key)


def _warn_of_unknown(heading: Text, absent: dict[str, str], layer: Layer, report: Report) -> None:
    fix = say(
        "If it holds notes, start its heading with `#`, or add `{line}` to {file}.",
        line=_line(heading, UNREAD),
        file=layer.header.at.source.path,
    )
    known = [word for word, key in absent.items() if key not in (*HEADINGS, "made") or key in ("text", "copies", "art")]
    hint = say("If it is a field, rename it. {hint}", hint=suggestion(heading, known)) if known else ""
    message = say("The column `{name}` is not read.", name=shorten(heading))
    report.warning(heading.at, "unknown-column", message, report.in_a_part(heading) or listed([fix, hint], " "))
