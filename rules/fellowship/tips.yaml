# What the app tells a beginner.

overview:
  tip_income:
    tip: not (any place in table.path where place.owner == seat)
    text:
      en: >-
        Cards cost points, and your locations make them. Keep the seats of power, which cost nothing, and place them first: they pay from your next round.
        Without one, put a card away each round to draw another.
      pl: >-
        Karty kosztują punkty, a dają je twoje lokacje. Zatrzymaj siedziby mocy, które nic nie kosztują, i wyłóż je najpierw.
        Jeśli żadnej nie masz, odkładaj co rundę kartę, aby dobrać inną.
  tip_set_out:
    tip: seat.inn is not empty and not seat.started
    text:
      en: >-
        Your heroes set out once the first location of your adventure lies on the path. Tap your name to see the adventure's cards.
      pl: >-
        Bohaterowie wyruszą, gdy na ścieżce znajdzie się pierwsza lokacja twojej przygody. Dotknij swojego imienia, by zobaczyć jej karty.
