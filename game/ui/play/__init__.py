"""A level on the screen: the game loop is in view.py, beside its HUD, cards and controls."""
