"""Translations that lack a text, a named value or a plural form."""

from vlastovka.runtime.engine.table.wording import OR, PLACEHOLDER, STYLE, interface_texts

from ..declarations.texts import Texts
from ..layers import Layer
from ..messages import say
from ..model import Model
from ..reading.tree import Text

# More than this many missing texts are told in one warning.
MOST_LISTED = 20


def lint_translations(model: Model, texts: Texts) -> None:
    for language, found in texts.found.items():
        for key, (text, layer) in found.items():
            if "{" in text:
                _check_plurals(model, text, language, len(set(texts.plurals[language])))
            original, own_layer = texts.found.get(layer.language, {}).get(key, (text, layer))
            if own_layer.rank == layer.rank and "{" in original and (lacking := _names(original) - _names(text)):
                message = say(
                    "This translation leaves out {names}.", names=", ".join(f"{{{name}}}" for name in sorted(lacking))
                )
                related = [(original.at, say("The original."))]
                model.report.warning(text.at, "translation-value", message, say("Name it here too."), related)
    for language in _languages(model.top, texts):
        _check_complete(model, texts, language)


def _names(text: str) -> set[str]:
    """Those whose value is shown, and not only used to pick a plural form."""
    names = (match[1] for match in PLACEHOLDER.finditer(text) if match[1] and not match[2])
    return {name.partition(OR)[0] for name in names if not STYLE.fullmatch(name)}


def _check_plurals(model: Model, text: Text, language: str, needed: int) -> None:
    for match in PLACEHOLDER.finditer(text):
        if match[2] and (given := match[2].count("|")) != needed:
            message = say(
                "The language `{language}` has {needed} plural forms, and this gives {given}.",
                language=language,
                needed=needed,
                given=given,
            )
            fix = say("In English they are one and other; in Czech one, few and other; in Polish one, few and many.")
            model.report.warning(text.part(*match.span()), "plural-forms", message, fix)


def _languages(top: Layer, texts: Texts) -> list[str]:
    """Those that the set names, and those in which it gives any name."""
    begun = [
        language
        for language, found in texts.found.items()
        if any(layer.rank == top.rank and key.endswith(".name") for key, (_, layer) in found.items())
    ]
    return list(dict.fromkeys([*top.header.get("languages", []), *begun]))


def _check_complete(model: Model, texts: Texts, language: str) -> None:
    top, found = model.top, texts.found[language]
    own: dict[str, Text] = {}
    chapters = (each for layer in model.layers for each in layer.section("overview").items())
    tips = [f"overview.{name}." for name, written in chapters if "tip" in written]
    # Traces are for authors, and the English commands always work.
    optional = ("interface.trace.", "interface.command.", *(() if model.campaign_kind else ("interface.campaign.",)))
    needed = {key for key in interface_texts()["en"] if not key.startswith(optional)}
    needed -= set() if any("supply" in each.implied for each in model.fields.values()) else {"interface.supply"}
    inherited = set() if language in interface_texts() else needed - found.keys()
    for each, originals in texts.found.items():
        for key, (text, layer) in originals.items():
            translated = key in found and found[key][1].rank >= layer.rank
            for_authors = ("checks.", "carry.", *(() if top.rank else ("set.",)))
            for_players = not key.startswith(for_authors) and not key.endswith((".word", ".plural"))
            # A set that was whole must not lack what its rules have gained since, and the app can do without these.
            for_players &= layer.rank == top.rank or not key.startswith(("keywords.", *tips))
            if each == layer.language and for_players and not translated:
                if layer.rank == top.rank:
                    own[key] = text
                elif language in top.header.get("languages", ()):
                    inherited.add(key)

    for key, text in own.items() if len(own) <= MOST_LISTED else ():
        message = say("This has no translation into `{language}`.", language=language)
        fix = say("Add it under `texts`, `{language}`, as `{key}`.", language=language, key=key)
        model.report.warning(text.at, "untranslated", message, fix)
    if lacking := sorted(own if len(own) > MOST_LISTED else ()) + sorted(inherited):
        named = top.header.get("languages", ())
        own_texts = (text.at for text, layer in found.values() if layer.rank == top.rank)
        at = getattr(language, "at", top.header.at) if language in named else next(own_texts)
        message = say("Texts with no translation into `{language}`: {count}.", language=language, count=len(lacking))
        fix = say(
            "Add them under `texts`, `{language}`. The first are {keys}.",
            language=language,
            keys=", ".join(lacking[:8]),
        )
        model.report.warning(at, "untranslated", message, fix)
