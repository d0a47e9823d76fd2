"""The fast path: the linked program as generated Python. It gives the interpreter's result, or gives up."""

from .path import FastPath

__all__ = ["FastPath"]
