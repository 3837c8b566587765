"""The title, the settings, the guide and the dialogs."""
