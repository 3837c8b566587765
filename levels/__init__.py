"""The built-in levels and their JSON Schema. Installed as game.levels."""
