"""Playing in a terminal. All that is drawn comes from one seat's view, log and menu."""
