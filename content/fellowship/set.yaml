# Trzy gotowe talie do zasad `fellowship`. Pola kart opisuje docs/fellowship-cards.md.
#
#   przygody/          każda przygoda ze swoimi sześcioma kartami
#   karty/             pozostałe karty, według rodzaju
#   talie.yaml         ile sztuk czego jest w której talii
#   scenariusze.yaml   kto gra którą talią
#   en/                wszystko po angielsku
#   przyklady/         to, co sprawdza `vlastovka test fellowship`
#
# Z instrukcji gry pochodzą nazwy przygód i ich kart, kolory w ich kosztach oraz działanie Dnia Handlowego,
# Gildii Złodziei i jej Pierścienia. Pozostałe karty, liczby i teksty są nasze.
format: 1
name: {pl: The Fellowship, en: The Fellowship}
description:
  pl: Prowadź drużynę przez przygodę i nasyłaj wrogów na drużyny rywali.
  en: Lead a party through its adventure, and set enemies on your rivals' parties.
rules: fellowship
language: pl
languages: [pl, en]
default_scenario: duel
license: MIT
