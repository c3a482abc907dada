"""Tables small enough to mine by hand: reading one, dealing one for practice, and marking it."""
