"""The bundled sets, one a folder."""
