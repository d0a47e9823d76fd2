format: 1
name: {cs: Černá vlaštovka, en: The Black Swallow}
description:
  cs: Pirátské dobrodružství pro celou rodinu, ve kterém všichni táhnou za jedno lano.
  en: A pirate adventure for the whole family, with all hands pulling on one rope.
rules: crew
language: cs
languages: [cs, en]
license: MIT
default_scenario: prvni_hra
