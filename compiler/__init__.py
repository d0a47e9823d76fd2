"""Checks a set and its rules, and makes their rule table. Only the names exported here are public."""

from .build import compile_set
from .diagnostics import ContentError

__all__ = ["ContentError", "compile_set"]
