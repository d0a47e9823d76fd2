# What the players see: the screen from top to bottom, the menu, and the overview of the rules.

screen:
  status: {of: team, as: line, fields: [round, effort, paths_won]}
  map: {of: location, as: map, fields: [routes, ashore, harbour, equipment, ground]}
  crew: {of: character, fields: [player, place, aboard, condition, abilities, items]}
  vehicle: {of: vehicle, fields: [place, condition, hold]}
  situations:
    of: location.situations
    fields: [holder, type, needs, effort, urgent, reward, grants, text]
  won:
    of: [team.paths, character.items, character.skills, location.equipment]
    fields: [holder, grants, text]

# The actions that variants and sets add stand at the dots.
menu: [escape, resolve, move, sail, board, leave, heal, repair, escort, give, take, drop, load, ..., end_round]

overview:
  goal: {}
  setup: {}
  round: {}
  situations: {}
  actions: {actions: yes}
  abilities: {}
  cleanup: {steps: clean_up}
