"""Reads an author's own spreadsheet by the words of the rules, into the tree that the same entries have in YAML."""
