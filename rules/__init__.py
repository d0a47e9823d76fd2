"""The bundled rulesets, one a folder."""
