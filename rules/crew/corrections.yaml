# What the keeper of a real table may set right, when the table and the app disagree.

actions:
  mend_place:
    correction: yes
    params: {who: character, to: location}
    requires: {elsewhere: who not in to.ashore}
    does: put who in to.ashore

  mend_aboard:
    correction: yes
    params: {who: character}
    requires:
      ashore: who in locations.ashore
      afloat: vehicle.place != nothing
    does: put who in vehicle.passengers

  mend_harbour:
    correction: yes
    params: {to: location}
    requires: {elsewhere: vehicle.place != to}
    does: put vehicle in to.harbour

  mend_carrier:
    correction: yes
    params: {item: situation, who: character}
    requires:
      is_item: item in loose_items
      elsewhere: item not in who.items
    does: put item in who.items

  mend_ground:
    correction: yes
    params: {item: situation, to: location}
    requires:
      is_item: item in loose_items
      elsewhere: item not in to.ground
    does: put item in to.ground

  mend_hold:
    correction: yes
    params: {item: situation}
    requires: {elsewhere: item in characters.items + locations.ground}
    does: put item in vehicle.hold

  mend_health:
    correction: yes
    params: {who: character, condition: health}
    requires: {different: who.condition != condition}
    does: who.condition = condition

  mend_soundness:
    correction: yes
    params: {condition: soundness}
    requires: {different: vehicle.condition != condition}
    does: vehicle.condition = condition

  mend_effort:
    correction: yes
    params:
      amount: {type: number, from: 0..scenario.effort + 5}
    requires: {different: team.effort != amount}
    does: team.effort = amount

values:
  loose_items: characters.items + locations.ground + vehicle.hold  # the items that have been won
