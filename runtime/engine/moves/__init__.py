"""Finds, spells and plays the legal moves."""
