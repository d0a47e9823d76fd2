"""The DSL: parsed, resolved, type-checked and lowered to the lists that a rule table holds."""
