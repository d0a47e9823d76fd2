"""A static site: the app, the engine and the bots, running in a browser under Pyodide."""
