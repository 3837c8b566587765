"""The screens of an expedition, from its start to its end."""
