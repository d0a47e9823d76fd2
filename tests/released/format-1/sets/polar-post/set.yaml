# Polar Post uses the same rules as Černá vlaštovka, with another story and other words.
#
#   map.yaml, posties.yaml   the places, the characters and the sledge
#   situations/              the cards
#   scenarios.yaml           two games to play
#   words/                   what this set calls the things in its rules
#   cs/                      all of it in Czech
#   examples/                what `vlastovka test polar-post` checks
format: 1
name: Polar Post
description: Five posties and a dog sledge bring the winter mail across the ice.
rules: crew
language: en
languages: [en, cs]
default_scenario: first_snow
license: MIT
