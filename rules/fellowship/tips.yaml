# What the app tells a beginner.

overview:
  tip_income:
    tip: not (any place in table.path where place.owner == seat)
    text:
      en: >-
        Cards cost points, and your locations make them. Keep the seats of power, which cost nothing, and place them first.
        Without one, put a card away each round to draw another.
      pl: >-
        Karty kosztują punkty, a dają je twoje lokacje. Zatrzymaj siedziby mocy, które nic nie kosztują, i wyłóż je najpierw.
        Jeśli żadnej nie masz, odkładaj co rundę kartę, aby dobrać inną.
