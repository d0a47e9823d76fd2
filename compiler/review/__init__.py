"""Reviews a change in a git repository of sets: is it valid, what changes in play, and does it break anything?"""
