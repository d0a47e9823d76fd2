# Honička: hrozba, která nevyprší a každou noc pluje za vámi.

scenarios:
  admiral_v_patach:
    name: Admirál v patách
    intro: >-
      Admirál Treska zuří. Nasadil si nejvyšší klobouk a vyplouvá z pevnosti, aby vás chytil osobně.
      Nenechte se dohonit, získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty
      a proklouzněte do Svobodného přístavu. Každou noc je o spoj blíž, tak si dobře rozmyslete, kde zakotvíte!
    text: >-
      Admirálova loď začíná v Královské pevnosti a nikdy nevyprší. Každou noc popluje o jeden spoj blíž k vaší lodi
      (má-li na výběr, rozhodne náhoda) a pak tam, kde je, zhorší o stupeň stav všech postav i lodi.
      Když ji vyřešíte, vrátí se do pevnosti a honička začne znovu.
    won: >-
      Admirál dupe, až mu klobouk spadl do moře, ale Černou vlaštovku už nedohoní.
      Jste ti nejlepší piráti ze všech sedmi moří!
    lost: >-
      „Mám vás!“ raduje se admirál a za trest vám předčítá své paměti. Všech dvanáct dílů.
      U třetího ale usnul. Zkusíte mu uplout ještě jednou?
    crew: [nela, roza, mina, tobias, vincek]
    vehicle: cerna_vlastovka
    map: [paseracka_zatoka, utesy, mlzna_laguna, stary_majak, zelvi_ostrov, svobodny_pristav, koralova_melcina, kralovska_pevnost]
    base: paseracka_zatoka
    goal: svobodny_pristav
    rounds: 5
    effort: 9
    paths: 4
    active: 5  # jednou z těch pěti situací je admirál
    win_rate: {min: 35, max: 65}
    variants: [exploration]
    rules: |
      modify scenario.deck with admiralova_lod
      on setup do arrive(admiralova_lod, kralovska_pevnost)
      on aged do admiralova_lod.urgent = no  # co není naléhavé, nevyprší
      before round_began when round > 1 do pronasleduj(admiralova_lod)
      # Rady počítačovým hráčům: držte se u lodi a nelákejte admirála do cíle.
      modify errands by -60 * rozptyl
      modify errands by -200 when admiralova_lod.place == scenario.goal

situations:
  admiralova_lod:
    name: Admirálova loď
    text: Každou noc pluje za vámi. Odsud nesmíte odplout do bezpečí. Po vyřešení se vrátí do pevnosti.
    pack: honicka
    type: threat
    needs: [plavba, vyjednavani]
    effort: 3
    places: [kralovska_pevnost]
    rules: |
      forbid escape when this.place == scenario.goal
      on resolved(this) do arrive(this, kralovska_pevnost)

procedures:
  pronasleduj:
    params: {lovec: situation}
    text: Admirálova loď popluje o spoj blíž k vaší a ublíží všem postavám i lodi na svém místě.
    does: |
      let naskok = distance(lovec.place, vehicle.place, neighbours)
      let kam = random(those misto in lovec.place.neighbours where distance(misto, vehicle.place, neighbours) < naskok)
      if kam != nothing
        put lovec in kam.situations
        announce priplouva(lovec, kam)
      strike(lovec.place)

events:
  priplouva:
    params: {lovec: situation, kam: location}
    log: "{lovec} připlouvá na místo {kam}."
