"""Many games between bots, and what they tell an author."""
