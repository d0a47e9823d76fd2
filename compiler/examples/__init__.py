"""Examples: the tests that authors write for their rules, in YAML."""
