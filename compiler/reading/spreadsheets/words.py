"""What designers write in a spreadsheet for the things that all rules have. The rules have the words for the rest."""

from ..names import loose

# By key and language. `new --spreadsheet` writes the first of each.
HEADINGS = {
    "id": {"en": "Id, Code, No, Number", "cs": "Id, Kód, Číslo, Č", "pl": "Id, Kod, Nr, Numer, Lp"},
    "name": {
        "en": "Name, Title, Card, Card name",
        "cs": "Název, Jméno, Karta, Název karty",
        "pl": "Nazwa, Imię, Tytuł, Karta, Nazwa karty",
    },
    "text": {
        "en": "Text, Description, Card text, Effect",
        "cs": "Text, Popis, Text karty, Efekt",
        "pl": "Tekst, Opis, Treść, Tekst karty, Efekt",
    },
    "copies": {
        "en": "Copies, Count, Quantity, Qty, Amount, Number of copies",
        "cs": "Počet, Kusů, Ks, Kopie, Kopií, Počet kusů, Počet kopií, Množství",
        "pl": "Liczba, Ilość, Sztuk, Szt, Kopie, Liczba kopii, Liczba sztuk",
    },
    "art": {
        "en": "Picture, Art, Image, Img, Illustration, Artwork",
        "cs": "Obrázek, Ilustrace",
        "pl": "Obrazek, Obraz, Ilustracja, Grafika",
    },
    "rules": {"en": "Rules", "cs": "Pravidla", "pl": "Reguły, Zasady"},
    "intro": {"en": "Intro, Introduction", "cs": "Úvod", "pl": "Wstęp"},
    "won": {"en": "Won, After a win", "cs": "Po výhře, Výhra", "pl": "Po wygranej, Wygrana"},
    "lost": {"en": "Lost, After a loss", "cs": "Po prohře, Prohra", "pl": "Po przegranej, Przegrana"},
    "variants": {"en": "Variants, Parts", "cs": "Varianty, Moduly", "pl": "Warianty, Moduły"},
    "based_on": {"en": "Based on", "cs": "Vychází z, Vychází ze scénáře", "pl": "Na podstawie"},
}
SECTIONS = {
    "scenarios": {"en": "Scenarios, Scenario", "cs": "Scénáře, Scénář", "pl": "Scenariusze, Scenariusz"},
    "campaigns": {"en": "Campaigns, Campaign", "cs": "Kampaně, Kampaň", "pl": "Kampanie, Kampania"},
}
SWITCHES = {
    "yes": {"en": "yes, true, y, x, 1", "cs": "ano, pravda", "pl": "tak, prawda"},
    "no": {"en": "no, false, n, 0", "cs": "ne, nepravda", "pl": "nie, fałsz"},
}
TOTALS = {"total": {"en": "Total, Totals, Sum", "cs": "Celkem, Součet, Dohromady", "pl": "Razem, Suma, Łącznie"}}
Words = dict[str, dict[str, str]]


def spellings(words: Words, key: str) -> list[str]:
    return [word for listed in words.get(key, {}).values() for word in listed.split(", ")]


def usual(words: Words, key: str, language: str) -> str:
    return words[key].get(language, words[key]["en"]).partition(", ")[0]


def _keys(words: Words) -> dict[str, str]:
    return {loose(word): key for key in words for word in (key, *spellings(words, key))}


_HEADINGS, _SWITCHES, _TOTALS = _keys(HEADINGS), _keys(SWITCHES), _keys(TOTALS)


def common_key(heading: str) -> str | None:
    return _HEADINGS.get(loose(heading))


def switch_in(cell: str) -> str | None:
    return "yes" if cell in ("✓", "✔") else _SWITCHES.get(loose(cell))


def is_total(cell: str) -> bool:
    return loose(cell).partition("_")[0] in _TOTALS


def starts_with(title: str, word: str) -> bool:
    """As a sheet's or a file's name does with what it lists: `Cards - List1`."""
    return bool(start := loose(word)) and f"{loose(title)}_".startswith(f"{start}_")
