"""The parts of the level editor's screen. What an edit does is in game/editing."""
