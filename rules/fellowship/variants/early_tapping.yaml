# The rulebook names two sets of phases for tapping. This is its other one.

variants:
  early_tapping:
    name: {en: Early tapping, pl: Wczesne przekręcanie}
    text:
      en: Cards are tapped in phases 2 to 4, and not in phases 3 to 5.
      pl: Karty przekręca się w fazach od 2 do 4, a nie od 3 do 5.
    rules: modify tapping_phases to [recruiting, equipping, defence]
