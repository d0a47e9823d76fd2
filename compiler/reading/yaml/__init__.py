"""From a YAML file to a tree."""
