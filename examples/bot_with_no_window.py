"""A bot reads the counts that a person sees, and plays a whole level at once.

uv run python examples/bot_with_no_window.py
"""

from game.level import make_level
from game.rules import Command, World
from game.solver.forecast import Forecast

world = World(make_level({"map": ["..ffffff..", ".aaaaaaaa.", "llllllllll"]}))
while world.status == "playing":
    forecast = Forecast(world)  # it plays each shot of the next catch on a copy of the world
    if shots := forecast.shots():
        best = max(shots, key=lambda zone: len(shots[zone].taken))
        while world.tick < forecast.tick and world.status == "playing":
            world.step(Command(x=forecast.places[best]))
    else:
        world.step(Command(serve=True))
print(f"The bot has {world.status}, in {world.catches} catches.")
