# Playing enemies, and attaching equipment and companions (rules 19 and 20).

kinds:
  fighter:
    zones:
      gear: attachment  # its equipment and companions
    values:
      weapons: those item in this.gear where item is equipment and item.type == weapon  # the weapons among its gear
      hands: 2 if ambidextrous in this.abilities else 1  # how many weapons it fights with

  attachment:
    changing:
      stowed: switch  # a weapon that is carried, but not fought with

actions:
  summon:
    during: ambush
    params: {enemy: enemy}
    shows: {price: enemy.price}
    requires:
      in_hand: enemy in me.hand
      path: table.path is not empty
      payable: can_pay(me, enemy.price)
    does: |
      buy(me, enemy)
      ask me for place in table.path saying where_to_lurk(enemy)
      announce arrived(enemy, place)
      announce played(enemy, me, nothing)

  equip:
    during: [equipping, ambush]
    params: {item: attachment, bearer: fighter}
    shows: {price: item.price}
    requires:
      in_hand: item in me.hand
      own: bearer in (me.enemies if phase == ambush else me.fighters)
      hero_only: item is equipment or bearer is hero
      payable: can_pay(me, item.price)
    does: |
      buy(me, item)
      put item in bearer.gear
      item.stowed = item in bearer.weapons and count(those held in bearer.weapons where not held.stowed) > bearer.hands
      announce attached(me, item.type if item is equipment else nothing, item, bearer)
      announce played(item, me, bearer)

procedures:
  choose_weapons:
    params: {who: fighter}
    does: |
      let too_many = count(who.weapons) > who.hands
      for weapon in who.weapons do weapon.stowed = too_many
      repeat (who.hands if too_many else 0) times
        ask who.owner for weapon in who.weapons where weapon.stowed saying which_weapon(who)
        weapon.stowed = no

events:
  # A card has joined a fighter's gear; `type` is `nothing` for a companion.
  attached: {params: {player: seat, type: equipment_type, item: attachment, bearer: fighter}}

questions:
  where_to_lurk: {params: {enemy: enemy}}
  which_weapon: {params: {who: fighter}}
