format: 1
name: Černá vlaštovka
description: Pirátské dobrodružství pro celou rodinu, ve kterém všichni táhnou za jedno lano.
rules: crew
language: cs
license: MIT
default_scenario: prvni_hra
