"""Runs a program, by the interpreter or by the fast path."""
