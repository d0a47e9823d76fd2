# Ikony do aplikacji i do druku. Karta bez własnej ikony ma ikonę swojej profesji albo swojego rodzaju.

looks:
  set: {icon: "game:swords-emblem", colour: purple, layout: kronika, back: rewers}

  locations.chata_smolarza: {icon: house}
  locations.czarcie_mokradla: {icon: cloud-fog}
  locations.dom_bankierski: {icon: landmark}
  locations.gildia_zlodziei: {icon: key}
  locations.kapliczka: {icon: church}
  locations.karczma_na_szlaku: {icon: beer}
  locations.katakumby: {icon: skull}
  locations.krag_run: {icon: orbit}
  locations.krucze_uroczysko: {icon: bird}
  locations.kurhan: {icon: tombstone}
  locations.podejrzany_przybytek: {icon: dices}
  locations.prastary_dab: {icon: tree-deciduous}
  locations.skryptorium: {icon: scroll}
  locations.stara_szubienica: {icon: signpost}
  locations.swiatynia_trzynastu_kamieni: {icon: stone}
  locations.swiety_gaj: {icon: trees}
  locations.wieza_astrologa: {icon: telescope}
  locations.wrzosowiska_zelinu: {icon: wheat}
  locations.zrodlo_rusalek: {icon: droplets}

  enemies.bandyci: {icon: axe}
  enemies.chmara_krukow: {icon: bird}
  enemies.golem: {icon: brick-wall}
  enemies.gryf: {icon: feather}
  enemies.herszt: {icon: crown}
  enemies.krolowa_zmij: {icon: worm}
  enemies.kusznicy: {icon: bow-arrow}
  enemies.maruderzy: {icon: flame}
  enemies.niedzwiedz: {icon: paw-print}
  enemies.orkowie: {icon: angry}
  enemies.poborca_myta: {icon: coins}
  enemies.rzezimieszkowie: {icon: scissors}
  enemies.skrytobojca: {icon: venetian-mask}
  enemies.szkielety: {icon: bone}
  enemies.troll: {icon: hand-fist}
  enemies.upior: {icon: ghost}
  enemies.wampir: {icon: moon}
  enemies.wataha_wilkow: {icon: dog}

  companions.chowaniec: {icon: cat}
  companions.sokol: {icon: bird}
  companions.wilczarz: {icon: dog}
  equipment.bomba_dymna: {icon: bomb}
  equipment.cisowy_luk: {icon: bow-arrow}
  equipment.eliksir: {icon: flask-round}
  equipment.pierscien_gildii_zlodziei: {icon: gem}
  equipment.plaszcz_z_mgly: {icon: cloud-fog}
  equipment.przekleta_rozdzka: {icon: wand-sparkles}
  equipment.sakwa_polnych_ziol: {icon: leaf}

  spells.jasnowidzenie: {icon: eye}
  spells.kula_ognia: {icon: flame}
  spells.lustrzana_tarcza: {icon: shield}
  spells.rdza: {icon: anvil}
  spells.wyssanie_zycia: {icon: heart-crack}
  gifts.debowa_skora: {icon: tree-deciduous}
  gifts.gniew_burzy: {icon: cloud-lightning}
  gifts.ozywczy_deszcz: {icon: cloud-rain}
  gifts.swiety_plomien: {icon: flame}
  gifts.wskrzeszenie: {icon: sunrise}

  event_cards.bitwa_o_wioske: {icon: swords}
  event_cards.dozynki: {icon: wheat}
  event_cards.dzien_handlowy: {icon: store}
  event_cards.kradziez: {icon: hand-grab}
  event_cards.lapowka: {icon: coins}
  event_cards.magiczna_ciemnosc: {icon: moon}
  event_cards.pokonanie_czarnoksieznika: {icon: trophy}
  event_cards.skrot_przez_las: {icon: trees}
  event_cards.uwolnienie_corki_poppera: {icon: lock-open}
  event_cards.zasadzka: {icon: eye-off}
  event_cards.zew_grobow: {icon: tombstone}
