"""The interpreter of rule tables. It imports only the standard library."""
