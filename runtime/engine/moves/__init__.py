"""Finds, names and plays the legal moves."""
