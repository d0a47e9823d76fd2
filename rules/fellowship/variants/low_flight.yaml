variants:
  low_flight:
    name: {en: Low flight, pl: Niski lot}
    text:
      en: A flying enemy has +2 attack against a hero that does not fly, and not +3.
      pl: Latający wróg ma przeciw nielatającemu bohaterowi +2 do ataku zamiast +3.
    rules: modify flight_bonus to 2
