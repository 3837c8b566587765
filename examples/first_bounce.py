"""Bear Bounce in one file. Catch the bear on the quarter of the cap that aims it at a berry.

uv run python examples/first_bounce.py
"""

import random

import arcade

from game.physics.overlap import Box, check_intersect
from game.physics.zones import SLOPES, rebound, zone_at
from game.ui.sprites.bears import bear_texture
from game.ui.sprites.mushroom import cap_texture
from game.ui.style import FUR, INK
from game.ui.widgets.fonts import STORYBOOK
from game.ui.widgets.pictures import ASSETS, texture

WIDTH, HEIGHT = 1120, 720
RADIUS = 26  # of the bear and of a berry, in pixels
FIRST_SPEED, SPEED_UP = 420, 15  # the bear's, in pixels a second, and what each catch adds
KEY_SPEED = 1000  # the mushroom's, in pixels a second
BERRY_PLACES = [(x, y) for x in range(140, WIDTH - 100, 70) for y in range(400, 620, 70)]


class GameView(arcade.View):
    def __init__(self) -> None:
        super().__init__()
        forest = arcade.Sprite(texture("backdrops/forest-1x"), 1, WIDTH / 2, HEIGHT / 2)
        forest.width = WIDTH
        self.bear = arcade.Sprite(bear_texture(FUR, "happy"), 0.5, WIDTH / 2, 300)
        self.stem = arcade.Sprite(texture("mushroom/stem"), 0.5, WIDTH / 2, 18)
        self.cap = arcade.Sprite(cap_texture(SLOPES), 0.5, WIDTH / 2, 50)
        self.berries = arcade.SpriteList[arcade.Sprite]()
        self.sprites = arcade.SpriteList[arcade.Sprite]()
        self.sprites.extend([forest, self.stem, self.cap, self.bear])
        self.text = arcade.Text("", WIDTH / 2, 670, INK, 22, font_name=STORYBOOK, anchor_x="center")
        self.boing = arcade.load_sound(ASSETS / "sounds/boing.wav")
        self.chime = arcade.load_sound(ASSETS / "sounds/prize-2.wav")
        self.vx = self.vy = 0.0  # the bear's velocity, which is 0 while it waits
        self.catches = self.picked = self.best = 0

    # 1. THE GAME LOOP. Arcade calls on_update and then on_draw, 60 times a second.

    def on_update(self, delta_time: float) -> None:
        delta_time = min(delta_time, 1 / 30)  # or one slow frame could carry the bear past the cap
        direction = self.window.keyboard[arcade.key.RIGHT] - self.window.keyboard[arcade.key.LEFT]
        self.move_mushroom(self.cap.center_x + direction * KEY_SPEED * delta_time)
        self.move_bear(delta_time)
        self.bounce_off_edges()
        self.check_for_hits()
        if not self.berries:
            for x, y in random.sample(BERRY_PLACES, 8):
                self.berries.append(arcade.Sprite(texture("tiles/berry"), 0.6, x, y))

    def on_draw(self) -> None:
        self.clear()
        self.sprites.draw()
        self.berries.draw()
        counts = f"Catches: {self.catches}     Berries: {self.picked}     Best: {self.best}"
        self.text.text = counts if self.vy else f"{counts}     Click or press Space!"
        self.text.draw()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.move_mushroom(x)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.drop_bear()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.SPACE:
            self.drop_bear()

    def move_mushroom(self, x: float) -> None:
        self.cap.center_x = self.stem.center_x = min(max(x, 0), WIDTH)

    def drop_bear(self) -> None:
        if self.vy == 0:
            self.vy, self.catches, self.picked = -FIRST_SPEED / 2, 0, 0

    # 2. THE ROTATING BEAR. A Sprite's angle is in degrees, clockwise.

    def move_bear(self, delta_time: float) -> None:
        self.bear.center_x += self.vx * delta_time
        self.bear.center_y += self.vy * delta_time
        self.bear.angle += self.vx * delta_time  # it rolls the way that it flies, a degree a pixel

    # 3. EDGE BOUNCES. Only a bear that is heading out turns round, so it can't stick to an edge.

    def bounce_off_edges(self) -> None:
        x, y = self.bear.position
        vx, vy = self.vx, self.vy
        if (x < RADIUS and vx < 0) or (x > WIDTH - RADIUS and vx > 0):
            vx = -vx
        if y > HEIGHT - RADIUS and vy > 0:
            vy = -vy
        if y < -RADIUS:  # the bottom is open, so this game is over
            self.bear.position, self.bear.angle = (WIDTH / 2, 300), 0
            vx = vy = 0
            self.berries.clear()
        self.vx, self.vy = vx, vy

    # 4. THE MUSHROOM'S QUARTERS. Each gives its own shot. Try changing game/physics/zones.py.

    def bounce_off_cap(self, cap: Box) -> None:
        speed = FIRST_SPEED + SPEED_UP * self.catches
        self.vx, self.vy = rebound(self.bear.center_x, cap, speed)
        self.catches += 1
        self.boing.play()

    # 5. CHECKINTERSECT. It says whether two boxes overlap.

    def check_for_hits(self) -> None:
        bear = Box.around(*self.bear.position, RADIUS)
        cap = Box(left=self.cap.center_x - 80, bottom=30, width=160, height=40)
        if self.vy < 0 and check_intersect(bear, cap, overlap=5):
            self.bounce_off_cap(cap)
        self.cap.texture = cap_texture(SLOPES, lit=zone_at(self.bear.center_x, cap))
        for berry in list(self.berries):
            if check_intersect(bear, Box.around(*berry.position, RADIUS)):
                self.berries.remove(berry)
                self.chime.play()
                self.picked += 1
                self.best = max(self.best, self.picked)


if __name__ == "__main__":
    window = arcade.Window(WIDTH, HEIGHT, "Bear Bounce", antialiasing=False)
    window.show_view(GameView())
    arcade.run()
