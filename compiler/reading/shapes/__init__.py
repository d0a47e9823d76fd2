"""From a tree of typed words to one that fits a schema."""
