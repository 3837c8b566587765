"""The level editor's screen. What an edit does is in game/editing."""

from game.ui.views.editor.view import EditorView

__all__ = ["EditorView"]
