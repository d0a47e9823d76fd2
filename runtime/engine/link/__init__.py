"""Makes a program of a table and a scenario: weaves each rule into its target, and folds constants."""
