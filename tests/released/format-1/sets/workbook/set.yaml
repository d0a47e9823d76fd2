# yaml-language-server: $schema=.schemas/set.json
# Karty, scénáře a všechny ostatní položky jsou v sešitu vedle tohoto souboru.

format: 1
name: Workbook
rules: crew
language: cs
