"""One sitting: who plays, when to pass unasked, who may undo, what is saved and what a real table still needs.

It has no thread, socket or file in it. The terminal, the server and a published page each drive it.
"""

from .model import MOST_UNASKED_MOVES, Sitting
from .notes import Notes

__all__ = ["MOST_UNASKED_MOVES", "Notes", "Sitting"]
