"""Tells what a move did and why, by running it again and watching."""
