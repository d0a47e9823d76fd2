# Tři scénáře za sebou. Kdo prohraje, zkusí stejný scénář znovu.

campaigns:
  ukradeny_vitr:
    name: Ukradený vítr
    text: >-
      Už třetí týden se na moři nepohne ani vlnka. Plachty visí jako prádlo, mlýny stojí a rackové chodí pěšky.
      Někdo ukradl vítr! A kdo jiný by ho měl najít než posádka Černé vlaštovky?
    scenarios: [bezvetri, velka_voda, vitr_v_lahvi]
    carry: [items, skills, gold, flags]

characters:
  bara:
    name: Bára
    text: Lodní kuchařka. Její polévka postaví na nohy i stěžeň.
    ability: osetreni

  krystof:
    name: Kryštof
    text: Nejmladší plavčík. Vesluje tak rychle, že mu vesla nestačí namoknout.
    ability: plavba

  zofka:
    name: Žofka
    text: Lovkyně perel. Pod vodou vydrží celou písničku, i s refrénem.
    ability: patrani

flags:
  delfin_je_pritel: {name: Delfín je váš přítel}

# Zboží na trhu. Co koupíte, zůstane vám i do dalších scénářů.
situations:
  zazvorovy_caj:
    name: Zázvorový čaj
    text: "Na jedno použití: uzdraví o stupeň toho, kdo ho nese."
    pack: trh
    type: opportunity
    needs: [vyjednavani]
    effort: 1
    reward: item
    price: 1
    use: dousek_caje

  pytlik_susenek:
    name: Pytlík sušenek
    text: "Na dvě použití: pokaždé získáte 2 úsilí."
    pack: trh
    type: opportunity
    needs: [vyjednavani]
    effort: 1
    reward: item
    price: 2
    use: svacina
    uses: 2

  kurz_uzlovani:
    name: Kurz uzlování
    text: Za jedno odpoledne se naučíte svázat cokoli s čímkoli.
    pack: trh
    type: opportunity
    needs: [vyjednavani]
    effort: 2
    reward: skill
    grants: opravy
    price: 3

outcomes:
  dousek_caje: {name: Doušek čaje, text: "Pálí to až v uších, ale hned je líp.", heals: yes}
  svacina: {name: Svačina, text: Se sušenkou jde všechno od ruky. Máte o 2 úsilí víc., effort: 2}
