"""A mode of your own: take every prize before the time runs out. A miss costs five seconds.

uv run python examples/time_attack.py
"""

from math import ceil

import arcade

from game.level import make_level
from game.modes import Attempt
from game.rules import TICK_RATE, orders
from game.rules.events import Event, LifeLost
from game.ui import GameWindow, PlayView

SECONDS = 60
SECONDS_A_MISS = 5


class TimeAttack(Attempt):
    endless_lives = True
    main_figure = "Time left"
    greeting = "Take every prize before the time runs out!"
    loss_heading = "Out of time"

    @property
    def seconds_left(self) -> float:
        spent = self.world.tick / TICK_RATE + SECONDS_A_MISS * self.world.lives_lost
        return max(SECONDS - spent, 0)

    def tick(self) -> list[Event]:
        """This plays one tick. A mode ends its game by giving the world an order."""
        events = super().tick()
        if not self.seconds_left:
            events += self.give(orders.give_up)
        return events

    def figures(self) -> dict[str, str]:
        return {"Time left": f"{ceil(self.seconds_left)} s"} | super().figures()

    def remark(self, event: Event) -> str:
        return f"That cost {SECONDS_A_MISS} seconds." if isinstance(event, LifeLost) else ""


level = make_level({"name": "Time attack", "speed": 520, "map": ["", "", "ff*ff*ff", "llaaaall"]})
window = GameWindow()
view = PlayView(level, mode=TimeAttack)
window.show_view(view)
arcade.run()
