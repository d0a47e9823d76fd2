# Heroes, and the party that they form (rules 13 to 17).

kinds:
  seat:
    changing:
      started: switch  # its party has set out
      appeared: list of design of hero  # the named heroes that it has played
    values:
      party_limit: 5  # the most heroes in its party (rules 15 and 16); cards may lift these limits
      table_limit: 10  # the most heroes in its party and its inn together
      profession_limit: 2  # the most heroes of one `calling` in its party

  hero:
    values:
      # Its profession, with druids and shamans counted as priests.
      calling: priest if this.profession in [druid, shaman] else this.profession

values:
  feud:  # these two will not be in one party
    params: {one: hero, other: hero}
    is: one.faith == thirteen_stones and (other.profession == shaman or other.faith == faith.nature)

  has_room_for:  # the party is below its limit for the hero's `calling`
    params: {party: list of hero, hero: hero}
    is: count(those other in party where other.calling == hero.calling) < hero.owner.profession_limit

  at_peace_with:  # the hero has no feud with anyone in the party
    params: {party: list of hero, hero: hero}
    is: no other in party where feud(hero, other) or feud(other, hero)

  # The heroes in the inn that could join a party.
  recruits:
    params: {player: seat, party: list of hero}
    is: >
      those hero in player.inn - party where not hero.tapped and count(party) < player.party_limit
      and has_room_for(party, hero) and at_peace_with(party, hero)

  founders:  # the `recruits` with whom the party can still grow to three, so that setting out never gets stuck
    params: {player: seat, party: list of hero}
    is: >
      those hero in recruits(player, party) where count(party) >= 2
      or any second in recruits(player, party + hero)
      where count(party) == 1 or recruits(player, party + hero + second) is not empty

actions:
  recruit:
    during: recruiting
    params: {hero: hero}
    shows: {price: hero.price}
    requires:
      in_hand: hero in me.hand
      first_time: not hero.named or hero not in me.appeared
      room: count(me.heroes) < me.table_limit
      payable: can_pay(me, hero.price)
    does: |
      buy(me, hero)
      put hero in me.inn
      if hero.named then me.appeared += hero
      announce played(hero, me, nothing)

  set_out:
    during: recruiting
    requires:
      not_started: not me.started
      opened: me.adventure.opening in table.path
      three_heroes: count(me.inn) >= 3 and founders(me, []) is not empty
    does: |
      me.started = yes
      announce adventure_began(me)
      form_party(me)

  send:
    during: recruiting
    params: {hero: hero}
    requires:
      started: me.started
      in_inn: hero in me.inn
      untapped: not hero.tapped
      room: count(me.party) < me.party_limit
      profession: has_room_for(me.party, hero)
      peace: at_peace_with(me.party, hero)
    does: announce arrived(hero, first(table.path))

procedures:
  form_party:
    params: {player: seat}
    does: |
      repeat 3 times
        if count(player.party + founders(player, player.party)) == 3
          for hero in founders(player, player.party) do announce arrived(hero, first(table.path))
          stop
        ask player for hero in founders(player, player.party) saying who_goes
        announce arrived(hero, first(table.path))
      repeat player.party_limit - 3 times
        ask player for optional hero in recruits(player, player.party) saying who_else_goes
        if hero == nothing then stop
        announce arrived(hero, first(table.path))

events:
  adventure_began:  # a player sets out, before the party is chosen
    params: {player: seat}
    shows: {adventure: player.adventure}

questions:
  who_goes: {}
  who_else_goes: {}
