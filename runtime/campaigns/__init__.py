"""Campaigns: games that follow one another. It has no file and no screen in it, so any front end can drive it.

How far a campaign has come is part of its current game's table. So an ordinary save holds it, and every tool can open
and write that save.
"""

from .carrying import without_chapter
from .course import Standing, first_scenario, next_game, standing_of

__all__ = ["Standing", "first_scenario", "next_game", "standing_of", "without_chapter"]
