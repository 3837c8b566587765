"""A level being edited: strokes, keys, undo, saving and the live verdict. There is no screen."""
