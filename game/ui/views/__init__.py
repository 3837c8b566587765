"""One arcade.View a file."""
