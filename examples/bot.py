"""A bot plays in the window.

uv run python examples/bot.py
"""

import arcade

from game.level import make_level
from game.rules import Command, World
from game.ui import GameWindow, PlayView


def bot(world: World) -> Command:
    """The game asks this 120 times a second. It keeps the second quarter under the bear."""
    return Command(x=world.bears[0].x + 20, serve=True)


level = make_level({"map": ["..ffffff..", ".aaaaaaaa.", "llllllllll"]})  # or load_level(path)
window = GameWindow()  # any arcade.View can be shown in it
view = PlayView(level, player=bot)  # with no player, the person plays
window.show_view(view)
arcade.run()
