"""What the game keeps in the player's folders: progress, settings and their own levels."""
