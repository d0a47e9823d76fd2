# The crew rules, shown one example at a time. Run them with `vlastovka test rules/crew/examples`.
format: 1
name: Crew examples
rules: ..
language: en

abilities:
  sailing: {name: Sailing, role: pilot}
  medicine: {name: Medicine, role: heal}
  carpentry: {name: Carpentry, role: repair}

# home - rock - reef - port
locations:
  home: {name: Home Bay, links: [rock]}
  rock: {name: Seal Rock, links: [reef]}
  reef: {name: Long Reef, links: [port]}
  port: {name: Far Port}

characters:
  ada: {name: Ada, ability: sailing}
  bo: {name: Bo, ability: medicine}
  cy: {name: Cy, ability: carpentry}

vehicles:
  gull: {name: The Gull}

situations:
  chart: {name: Old Chart, type: path, needs: [sailing], effort: 2}
  wreck: {name: Wreck, type: path, needs: [sailing, carpentry], effort: 3, places: [reef]}

  fever: {name: Fever, type: threat, needs: [medicine], effort: 2}
  gale: {name: Gale, type: threat, needs: [sailing], effort: 1}

  compass: {name: Compass, type: opportunity, needs: [sailing], effort: 1, reward: item, grants: sailing}
  herbs: {name: Herbs, type: opportunity, needs: [medicine], effort: 1, reward: item, grants: medicine}
  saw: {name: Saw, type: opportunity, needs: [carpentry], effort: 1, reward: item, grants: carpentry}
  lesson: {name: Lesson, type: opportunity, needs: [sailing], effort: 1, reward: skill, grants: sailing}
  shed: {name: Shed, type: opportunity, needs: [carpentry], effort: 1, reward: site, grants: carpentry}
  clinic: {name: Clinic, type: opportunity, needs: [medicine], effort: 2, reward: team, grants: medicine}

scenarios:
  # Nothing is dealt, so each example lays out only the cards that it is about. Those about winning set `paths`.
  calm:
    name: Calm Waters
    crew: [ada, bo, cy]
    vehicle: gull
    base: home
    goal: port
    rounds: 3
    paths: 0
    opening: 0
    arrivals: 0

default_scenario: calm
