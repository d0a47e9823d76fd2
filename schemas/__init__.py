"""JSON Schemas of the files that Vlaštovka reads and writes."""
