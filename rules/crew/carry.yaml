# What a campaign can carry from one scenario to the next.

carry:
  items:
    name: {en: items, cs: předměty, pl: przedmioty}
    fields: [character.items, vehicle.hold]
  skills:
    name: {en: skills, cs: dovednosti, pl: umiejętności}
    fields: [character.skills]
  equipment:
    name: {en: equipment, cs: vybavení, pl: wyposażenie}
    fields: [location.equipment]
  harm:
    name: {en: harm, cs: zranění, pl: obrażenia}
    fields: [character.condition, vehicle.condition]
  characters:
    name: {en: characters, cs: postavy, pl: postacie}
    fields: [scenario.crew]
    stays: those who in characters where who.place != nothing
