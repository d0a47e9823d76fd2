"""The sections of rules and sets, each turned into its part of the model and the table."""
