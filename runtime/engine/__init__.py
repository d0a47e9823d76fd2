"""Plays rule tables. It imports only the standard library."""
