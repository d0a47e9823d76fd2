# For `flow: {turns: yes}`.
kinds:
  turns:
    single: yes
    changing:
      active: seat
      order: list of seat
      owed: list of seat
  seat:
    changing:
      out: switch
    values:
      rivals: >
        those other in (turns.order[(position(this, turns.order) + n - 1) mod count(turns.order) + 1]
        for n in 1..count(turns.order)) where other != this and not other.out
      next: first(this.rivals + this)
      previous: last(this + this.rivals)
values:
  remaining: those player in turns.order where not player.out
procedures:
  next_turn: |
    if turns.active.out or turns.active not in turns.owed then turns.active = turns.active.next
    else turns.owed = remainder(turns.owed, turns.active)
  another_turn:
    params: {player: seat}
    does: turns.owed += player
rules:
  turn_order: |
    before setup
      turns.order = seats
      turns.active = first(seats)
