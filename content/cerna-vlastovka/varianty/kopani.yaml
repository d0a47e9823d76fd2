# Varianta s vlastní akcí a s tajemstvím, které hlídá program.
# Scénář Zakopaný poklad ji má zapnutou vždy, ale přidat ji jde ke kterémukoli.

variants:
  treasure_hunt:
    name: Hledání pokladu
    text: >-
      Na náhodném místě mimo základnu a cíl je zakopaný poklad; kde, ví jen správce. Dokud ho nevykopete, nesmíte odplout do bezpečí.
      Každá jáma dostane žeton stopy: u pokladu hoří, vedle něj přihořívá a jinde je samá voda.

    choices:
      stopa: [sama_voda, prihoriva, hori]

    kinds:
      team:
        changing:
          poklad: {type: location, seen: secret}
      location:
        changing:
          stopa: optional stopa

    values:
      # Co se dozví ten, kdo kope na místě `jama`.
      stopa_k:
        params: {poklad: location, jama: location}
        is: hori if poklad == jama else prihoriva if poklad in jama.neighbours else sama_voda
      # Místa, která se shodují se všemi dosavadními stopami.
      mozne_ukryty: >
        those ukryt in locations - [scenario.base, scenario.goal]
        where all jama in locations have jama.stopa in [nothing, stopa_k(ukryt, jama)]

    actions:
      kopat:
        params: {kdo: character}
        by: kdo.player
        costs: 2
        reveals: yes
        requires:
          pri_sile: kdo.able
          na_brehu: not kdo.aboard
          nove_misto: kdo.place.stopa == nothing
        does: |
          kdo.place.stopa = stopa_k(team.poklad, kdo.place)
          if kdo.place.stopa == hori then announce poklad_nalezen
          else announce prazdna_jama(kdo.place, kdo.place.stopa)
        name: Kopat
        text: >-
          Postava na břehu vykope jámu. Buď najde poklad, nebo „přihořívá“ (je na sousedním místě),
          nebo je to „samá voda“ (je dál).
        log: "{kdo} se ohání lopatou."
        refusals:
          pri_sile: "{kdo} teď lopatu neudrží."
          na_brehu: Do paluby se nekope! {kdo} musí nejdřív na břeh.
          nove_misto: Tady už jste kopali.

    events:
      prazdna_jama:
        params: {misto: location, stopa: stopa}
        log: "{misto}: {stopa}!"
      poklad_nalezen:
        log: Hoří! Lopata cinkla o truhlu a poklad je váš.

    # Pravidlo s `guessing` je pro počítačové hráče: tajemství neznají, a tak si tipnou.
    rules: |
      on setup do team.poklad = random(mozne_ukryty)
      on guessing do team.poklad = random(mozne_ukryty)
      forbid escape when hori not in locations.stopa
      # Rady počítačovým hráčům: každý vyloučený úkryt se počítá a bez pokladu se do cíle nespěchá.
      modify errands by -600 - 150 * count(mozne_ukryty) when hori not in locations.stopa
      modify haste to 2 when hori not in locations.stopa

    screen:
      map: {fields: [stopa]}

texts:
  cs:
    choices:
      stopa: {sama_voda: samá voda, prihoriva: přihořívá, hori: hoří}
    fields:
      location: {stopa: Stopa}
    keeper:
      location: {stopa: "Zapište si stopu z místa {piece}: {value}."}
