"""What one seat gets: its view, its log, its refusals, and guesses at what it cannot see."""
