"""Plays a rule table. Only the names exported here are public."""

from .engine.errors import IllegalMove, RuleFault
from .engine.game import Scenario

__all__ = ["IllegalMove", "RuleFault", "Scenario"]
