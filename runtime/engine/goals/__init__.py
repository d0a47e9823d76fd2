"""How near a seat is to winning and to losing, worked out from the rules alone.

It is the additive heuristic of planning: the conditions of an ending are traced back through the effects that could
make them hold, and what those effects undo is ignored. The result is an expression like any other, so it runs on the
fast path.
"""
