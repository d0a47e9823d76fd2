# The vehicle: boarding, sailing, damage and repair.

choices:
  soundness: [sound, damaged, broken]  # each damage is one step to the right

kinds:
  vehicle:  # what the crew travels in
    is: figure
    section: vehicles
    pieces: scenario.vehicle
    changing:
      condition: {type: soundness, default: sound}  # how damaged it is; `sound` at the start
    zones:
      passengers: character  # the characters aboard
      hold: situation  # the items that are loaded; they grant nothing there

  character:
    values:
      aboard: this in vehicle.passengers  # it is on the vehicle

values:
  vehicle: scenario.vehicle  # the scenario's vehicle

# A requirement about the crew stands before one about the vehicle's condition,
# so that a refusal tells nothing of a vehicle which nobody can see.
actions:
  board:
    params: {who: character}
    by: who.player
    requires:
      beside: who in vehicle.place.ashore
      free_seat: count(vehicle.passengers) < scenario.seats
    does: put who in vehicle.passengers

  leave:
    params: {who: character}
    by: who.player
    requires:
      aboard: who in vehicle.passengers
    does: put who in vehicle.place.ashore

  sail:
    params: {to: location}
    costs: 2 if vehicle.condition == damaged else 1
    requires:
      piloted: any who in vehicle.passengers where can(who, pilot)
      seaworthy: vehicle.condition != broken
      in_range: to in within(scenario.sail_range, vehicle.place)
    does: put vehicle in to.harbour

  repair:
    costs: 1
    requires:
      repairer: any who in vehicle.place.present where can(who, repair)
      needed: vehicle.condition != sound
    does: announce repaired(vehicle, previous(vehicle.condition))

events:
  repaired:  # the vehicle gets better; `condition` is the new one
    params: {what: vehicle, condition: soundness}
    does: what.condition = condition
  damaged:  # the vehicle gets worse; `condition` is the new one
    params: {what: vehicle, condition: soundness}
    does: what.condition = condition

procedures:
  damage: |  # makes the vehicle one step worse
    if vehicle.condition != broken then announce damaged(vehicle, next(vehicle.condition))
