"""Pictures and sounds, made by the scripts in tools/. Installed as game.assets."""
