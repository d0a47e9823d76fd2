# The crew knows only the base, the goal, the places that it has explored and their neighbours.

variants:
  hidden_map:
    requires: [exploration]

    # What lies at a place that nobody sees is hidden with it.
    kinds:
      scenario:
        printed: {map: {seen: secret}}
      table:
        zones: {map: {seen: secret}, placements: {seen: secret}}
      location:
        printed: {links: {seen: secret}}

    rules:
      known_places: |
        before setup do reveal [scenario.base, scenario.goal]
        before explored
          reveal [place] + place.neighbours
          reveal place.links

      known_links: |
        modify location.routes to those other in locations
          where other in location.neighbours and (location.explored or other.explored)

      # A bot's guess: the known links, and enough new ones between unexplored places to reach them all.
      unknown_links: |
        before guessing
          if not notices(me, vehicle) then put vehicle in starting_place(vehicle).harbour
          let unexplored = those place in locations where not place.explored
          for place in unexplored do place.links = those other in locations where place in other.links
          repeat count(unexplored) times
            let near = random(those place in unexplored where reachable(place))
            let far = random(those place in unexplored where not reachable(place))
            if near == nothing or far == nothing then stop
            near.links += far
            far.links += near

texts:
  en:
    variants:
      hidden_map:
        name: Hidden map
        text: >-
          You know only the base, the goal, the explored places and their neighbours, and only the links that touch
          an explored place. Journeys and surveys follow known links. Nothing at an unknown place shows.
  cs:
    variants:
      hidden_map:
        name: Skrytá mapa
        text: >-
          Na mapě je jen základna, cíl, prozkoumaná místa a jejich sousedé, a jen spoje, které vedou z prozkoumaných míst.
          Cestovat a zkoumat na dálku jde pouze po známých spojích. Na neznámém místě není vidět nic.
  pl:
    variants:
      hidden_map:
        name: Ukryta mapa
        text: >-
          Na mapie są tylko baza, cel, zbadane miejsca i ich sąsiedzi oraz połączenia, które wychodzą ze zbadanych miejsc.
          Podróżować i badać z daleka można tylko po znanych połączeniach. W nieznanym miejscu nic nie widać.
