variants:
  night:
    name: Night
    text: Nobody sees another's grave or glory.
    kinds:
      seat:
        zones:
          grave: {seen: owner}
        changing:
          glory: {seen: owner}

  necromancy:
    name: Necromancy
    text: At night the dead can be raised, once each.
    requires: [night]
    conflicts: [truce]
    settings:
      toll: {type: number, default: 4, min: 0}
    kinds:
      fighter:
        changing:
          undead: switch
    actions:
      raise:
        during: main
        params:
          who: {type: fighter, from: those card in me.grave where card is fighter}
        requires:
          once: not who.undead
        costs: scenario.toll
        does: |
          who.undead = yes
          put who in me.camp
    screen:
      camps: {fields: [undead]}

  truce:
    name: Truce
    text: Nobody attacks in the first round.
    rules: forbid attack when table.round == 1
