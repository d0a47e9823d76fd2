"""From a set's folder to its stack of layers: its rules with the parts that it asks for, its hosts, and itself."""
