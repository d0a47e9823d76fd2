# Handling items. It is free, and even an immobile character does it (rule 9).

kinds:
  character:
    zones: {items: situation}  # the items that it carries
    values:
      has_free_slot: count(this.items) < scenario.slots  # it can carry another item

actions:
  give:
    params: {item: situation, to: character}
    by: to.player
    requires:
      carried: item in characters.items
      another: item.carrier != to
      together: item.place == to.place
      free_slot: to.has_free_slot
    does: put item in to.items

  take:
    params: {item: situation, who: character}
    by: who.player
    requires:
      lying: item in locations.ground + vehicle.hold
      together: item.place == who.place
      free_slot: who.has_free_slot
    does: put item in who.items

  drop:
    params: {item: situation}
    requires:
      held: item in characters.items + vehicle.hold
      attended: item.place.present is not empty
    does: put item in item.place.ground

  load:
    params: {item: situation}
    requires:
      at_hand: item in characters.items + locations.ground
      beside: item.place == vehicle.place
      attended: vehicle.place.present is not empty
      room: count(vehicle.hold) < scenario.cargo
    does: put item in vehicle.hold
