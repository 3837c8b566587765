"""The window, and all that is seen and heard in it. Only this package imports arcade."""
