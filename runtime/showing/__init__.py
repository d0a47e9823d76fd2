"""What the terminal, the app and the printed box all show: panels, looks, icons and the overview of the rules."""
