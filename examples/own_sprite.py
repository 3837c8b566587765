"""A sprite of your own in the field: a star that turns with the bear.

uv run python examples/own_sprite.py
"""

from pathlib import Path

import arcade

from game.level import Level, make_level
from game.ui import GameWindow, PlayView

STAR = Path(__file__).parents[1] / "assets/images/icons/star.png"


class StarView(PlayView):
    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.stars = arcade.SpriteList[arcade.Sprite]()
        self.stars.append(arcade.Sprite(STAR, center_x=200, center_y=300))

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        for bear in self.bear_sprites:  # there is one Sprite for each bear
            self.stars[0].angle = bear.angle

    def on_draw(self) -> None:
        super().on_draw()  # it leaves the field's camera on
        self.stars.draw()


window = GameWindow()
window.show_view(StarView(make_level({"map": ["..ffffff..", ".aaaaaaaa.", "llllllllll"]})))
arcade.run()
