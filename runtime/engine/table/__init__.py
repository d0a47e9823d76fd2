"""The format of a rule table: its operations and types, its options and its words."""
