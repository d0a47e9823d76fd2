"""Turns a view into what the page draws. It is given nothing but the view."""

from .pieces import Pieces
from .regions import Regions

__all__ = ["Pieces", "Regions"]
