from unittest.mock import Mock

from game.level import make_level
from game.rules import World
from game.ui.play.banners import paint_name
from game.ui.sprites import Scene


def test_the_name_author_and_hint_are_shown(window):
    painter = Mock(**{"measure.return_value": (100, 20)})
    paint_name(
        painter, Scene(World(make_level({"name": "Oak", "author": "me", "hint": "Aim high."})))
    )
    assert [call.args[0] for call in painter.text.call_args_list] == ["Oak, by me", "Aim high."]
