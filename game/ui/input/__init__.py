"""Keys, pointer and gamepad, as actions and Commands."""
