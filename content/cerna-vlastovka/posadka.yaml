# `role` říká pravidlům, která schopnost vede loď, léčí, opravuje a pátrá.
# Schopnost bez role slouží jen k řešení situací.
abilities:
  plavba: {name: plavba, role: pilot}
  osetreni: {name: ošetření, role: heal}
  patrani: {name: pátrání, role: scout}
  opravy: {name: opravy, role: repair}
  vyjednavani: {name: vyjednávání}

characters:
  nela:
    name: Nela
    text: Kormidlovat uměla dřív než chodit.
    ability: plavba

  roza:
    name: Róza
    text: Na každou bolístku má bylinku a na každý smutek písničku.
    ability: osetreni

  mina:
    name: Mína
    text: Z koše na stěžni zahlédne i to, co je teprve za obzorem.
    ability: patrani

  tobias:
    name: Tobiáš
    text: Dejte mu provázek a dva hřebíky a spraví cokoli.
    ability: opravy

  vincek:
    name: Vincek
    text: Umluvil by i žraloka, aby si dal raději salát.
    ability: vyjednavani

vehicles:
  cerna_vlastovka:
    name: Černá vlaštovka
    text: Plachty má samou záplatu, ale po vlnách jen letí.
