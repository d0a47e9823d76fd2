# A crew works together to open a way out and reach its goal before the last round ends.
# The numbers in the comments are those of the reference, docs/crew.md.
format: 1
name: Crew
language: en
parts: parts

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
  team:  # what all the players share
    single: yes
    changing:
      round: {type: number, default: 1}  # counted from 1
      effort: number  # what is left to spend in this round
    zones:
      paths: situation  # the path cards that are won
    values:
      paths_won: count(this.paths)  # how many path cards are won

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
  escaped: {}  # everyone is about to win
