"""The canvas and its pictures, and the buttons, sliders and fields that are painted on it."""

from game.ui.widgets.basic import Button, Choice, Slider, Widget
from game.ui.widgets.field import TextField
from game.ui.widgets.menu import Menu
from game.ui.widgets.painter import Painter

__all__ = ["Button", "Choice", "Menu", "Painter", "Slider", "TextField", "Widget"]
