"""The app with an author's tools beside it. Nothing else can write to a set, or sees through a game's secrets."""
