# A crew works together to open a way out and reach its goal before the last round ends.
# The numbers in the comments are those of the reference, docs/crew.md.
format: 1
name: Crew
language: en

flow:
  players: 1..count(scenario.crew)
  setup: set_up()
  round: |
    offer actions to everyone
    clean_up()

phases:
  actions: {}

payment:
  from: team.effort

kinds:
  team:
    single: yes
    changing:
      round: {type: number, default: 1}
      effort: number
    zones:
      paths: situation
    values:
      paths_won: count(this.paths)

actions:
  end_round:
    does: end phase

  escape:
    requires:
      paths_won: team.paths_won >= scenario.paths
      crew_at_goal: all who in characters have who.arrived
      vehicle_at_goal: vehicle.arrived
      seaworthy: vehicle.condition != broken
    does: |
      announce escaped
      win everyone

events:
  escaped: {}
