# Ikony a barvy pro aplikaci a pro tisk. Karta s obrázkem (`art`) ukáže místo ikony obrázek.

looks:
  set: {icon: "game:galleon", colour: blue, layout: mapa, back: rub}

  abilities.plavba: {icon: ship-wheel, colour: blue}
  abilities.opravy: {icon: hammer, colour: orange}
  abilities.osetreni: {icon: heart-pulse, colour: pink}
  abilities.patrani: {icon: telescope, colour: teal}
  abilities.vyjednavani: {icon: handshake, colour: purple}

  vehicles.cerna_vlastovka: {icon: ship, colour: grey}

  locations.koralova_melcina: {icon: shell, colour: pink}
  locations.kralovska_pevnost: {icon: castle, colour: red}
  locations.mlzna_laguna: {icon: cloud-fog, colour: teal}
  locations.paseracka_zatoka: {icon: barrel, colour: brown}
  locations.stary_majak: {icon: lighthouse, colour: orange}
  locations.svobodny_pristav: {icon: anchor, colour: blue}
  locations.utesy: {icon: mountain, colour: grey}
  locations.zelvi_ostrov: {icon: tree-palm, colour: green}

  situations.admiralova_lod: {icon: ship}
  situations.admiraluv_denik: {icon: notebook-pen}
  situations.babiccin_herbar: {icon: leaf}
  situations.brod_za_odlivu: {icon: footprints}
  situations.cerna_boure: {icon: cloud-lightning}
  situations.dohoda_s_paseraky: {icon: handshake}
  situations.hladovi_racci: {icon: bird}
  situations.horecka_v_tabore: {icon: thermometer}
  situations.hrava_chobotnice: {icon: bubbles}
  situations.hvezdna_obloha: {icon: moon-star}
  situations.kapitansky_klobouk: {icon: hat-glasses}
  situations.kouzelny_kompas: {icon: compass}
  situations.kralovska_hlidka: {icon: crown}
  situations.kupecky_prevlek: {icon: venetian-mask}
  situations.lecivy_pramen: {icon: droplets}
  situations.lodni_dilna: {icon: anvil}
  situations.mapa_z_vraku: {icon: map}
  situations.morska_jeskyne: {icon: mountain}
  situations.mosazny_dalekohled: {icon: telescope}
  situations.mrzuty_krokodyl: {icon: angry}
  situations.nocni_plachty: {icon: sailboat}
  situations.padajici_kokosy: {icon: tree-palm}
  situations.paseracka_skrys: {icon: barrel}
  situations.peprik: {icon: feather}
  situations.pisen_morskych_panen: {icon: music}
  situations.postovni_albatros: {icon: mail}
  situations.prastara_zelva: {icon: turtle}
  situations.pristavni_osetrovna: {icon: briefcase-medical}
  situations.protivitr: {icon: wind}
  situations.rezava_vrata: {icon: door-closed}
  situations.rybarska_svatba: {icon: party-popper}
  situations.signalni_vez: {icon: tower-control}
  situations.skola_kormidelniku: {icon: ship-wheel}
  situations.stezka_svetlusek: {icon: sparkles}
  situations.strazce_majaku: {icon: lighthouse}
  situations.teply_proud: {icon: waves}
  situations.trosecnik: {icon: life-buoy}
  situations.truhlicka_s_naradim: {icon: toolbox}
  situations.velrybi_mlade: {icon: fish}
  situations.vyhlidka_v_korune: {icon: binoculars}
  situations.vzkaz_v_lahvi: {icon: bottle-wine}
  situations.zlodejska_opice: {icon: banana}
  situations.ztrouchnivele_molo: {icon: fence}

  situations.admiral_na_lahvi: {icon: bottle-wine}
  situations.kurz_uzlovani: {icon: lasso}
  situations.obri_skeble: {icon: shell}
  situations.pytlik_susenek: {icon: candy}
  situations.zazvorovy_caj: {icon: coffee}
  event_cards.duha: {icon: rainbow}
  event_cards.dusno: {icon: thermometer}
  event_cards.lijak: {icon: cloud-rain}
  event_cards.podomni_kupec: {icon: kayak}
  event_cards.vanek: {icon: wind}

  actions.kopat: {icon: shovel}
  choices.stopa.sama_voda: {icon: droplets, colour: blue}
  choices.stopa.prihoriva: {icon: flame, colour: orange}
  choices.stopa.hori: {icon: gem, colour: red}
