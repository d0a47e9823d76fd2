# Příležitost dá schopnost z `grants`. Komu, to určuje `reward`:
#   item   předmět, který postava nese a může ho předat
#   skill  dovednost, která postavě zůstane napořád
#   site   vybavení pro každého na místě, kde karta ležela
#   team   vybavení pro každého v základně
# Při průzkumu jsou skryté. S `appears: signal` je prozradí světla na obzoru.

situations:
  mosazny_dalekohled:
    name: Mosazný dalekohled
    text: Stačí ho vyleštit a obzor máte na dosah ruky.
    type: opportunity
    needs: [opravy]
    effort: 1
    reward: item
    grants: patrani
    places: [paseracka_zatoka, utesy, stary_majak]
    appears: signal

  truhlicka_s_naradim:
    name: Truhlička s nářadím
    text: Kladivo, pilka a hřebíky, z nichž některé jsou i rovné.
    type: opportunity
    needs: [patrani]
    effort: 1
    reward: item
    grants: opravy

  skola_kormidelniku:
    name: Škola kormidelníků
    text: Levobok je vlevo, pravobok vpravo. Zbytek už je hračka.
    type: opportunity
    needs: [plavba]
    effort: 2
    reward: skill
    grants: plavba

  babiccin_herbar:
    name: Babiččin herbář
    text: Kdo ho přečte, už si nesplete jitrocel s kopřivou.
    type: opportunity
    needs: [osetreni, patrani]
    effort: 2
    reward: skill
    grants: osetreni
    places: [mlzna_laguna, zelvi_ostrov]

  vyhlidka_v_korune:
    name: Vyhlídka v koruně
    text: Pár prken, provazový žebřík a je vidět až na konec světa.
    type: opportunity
    needs: [opravy]
    effort: 1
    reward: site
    grants: patrani
    places: [utesy, mlzna_laguna, zelvi_ostrov]

  pristavni_osetrovna:
    name: Přístavní ošetřovna
    text: Najděte lůžka, spravte střechu a marodi budou jako v bavlnce.
    type: opportunity
    needs: [patrani, opravy]
    effort: 2
    reward: team
    grants: osetreni
    places: [paseracka_zatoka, stary_majak, svobodny_pristav]
    appears: signal

  lodni_dilna:
    name: Lodní dílna
    text: Starý tesař vám ji přenechá, když si poslechnete jeho historky.
    type: opportunity
    needs: [vyjednavani]
    effort: 2
    reward: team
    grants: opravy
    places: [paseracka_zatoka, svobodny_pristav]

  # Karty s vlastním pravidlem. `text` ho říká hráčům, `rules` programu.

  kouzelny_kompas:
    name: Kouzelný kompas
    text: Když ho nese někdo na palubě, loď dopluje jednou plavbou kamkoli.
    type: opportunity
    needs: [patrani, opravy]
    effort: 2
    reward: item
    grants: plavba
    places: [mlzna_laguna, stary_majak]
    appears: signal
    rules: |
      waive in_range of sail when this.carrier.aboard and to != vehicle.place

  kapitansky_klobouk:
    name: Kapitánský klobouk
    text: Budí takovou úctu, že toho, kdo ho nese, nic nezraní.
    type: opportunity
    needs: [vyjednavani]
    effort: 1
    reward: item
    grants: vyjednavani
    rules: |
      before harmed when who == this.carrier do cancel

  lecivy_pramen:
    name: Léčivý pramen
    text: Po vyřešení tu každé ráno zlepší stav všech postav o stupeň.
    type: opportunity
    needs: [patrani, osetreni]
    effort: 2
    reward: site
    grants: osetreni
    places: [utesy, mlzna_laguna, zelvi_ostrov]
    rules: |
      on round_began when not this.waiting
        for who in this.place.present where who.condition != healthy
          announce healed(who, previous(who.condition))
