"""The expedition: generated levels in a row, a stock of catches, and a mushroom that grows."""

from typing import Any

from game.generate.dice import Dice, new_seed, tidy_seed
from game.generate.expedition import LEVELS_A_THEME
from game.level import POWERS, Level, make_level
from game.modes.attempt import Attempt, Player
from game.physics.zones import SLOPES
from game.rules import orders
from game.rules.events import Caught, Event, LifeLost
from game.storage.expeditions import POWERS_A_QUARTER, Expeditions, Run
from game.storage.store import Store

LIVES = 3
FIRST_STOCK = 40  # catches
CATCHES_A_LIFE = 5  # what a life buys when the stock runs out
FIRST_TOP_UP = 6  # catches for clearing a level
TOP_UP_LASTS = 3  # levels, and then it is one catch fewer
POINTS_A_CATCH = 80  # times the depth: the points in a level that earn one more catch
CATCHES_FOR_NO_POWER = 2
FEW_CATCHES = 3  # from here the player is warned
OFFERS = 3
POWERS_A_SEED = 8  # so that no one mushroom can be grown in every run


def top_up(depth: int) -> int:
    """The catches for clearing a level. They dwindle to none, so that every run ends."""
    return max(FIRST_TOP_UP - (depth - 1) // TOP_UP_LASTS, 0)


def catches_earned(points: int, depth: int) -> int:
    return points // (POINTS_A_CATCH * depth)


def offers_after(seed: str, depth: int) -> tuple[str, ...]:
    powers = Dice("powers", seed).shuffled(POWERS)[:POWERS_A_SEED]
    return tuple(Dice("offers", seed, depth).shuffled(powers)[:OFFERS])


def with_power(run: Run, power: str, quarter: int) -> Run:
    """On a full quarter, the oldest power makes way."""
    powers = list(run.powers)
    powers[quarter] = (*powers[quarter], power)[-POWERS_A_QUARTER:]
    return run.model_copy(update={"powers": tuple(powers)})


def level_with(run: Run, keys: dict[str, Any]) -> Level:
    """A level with the run's own mushroom."""
    zones = [{"slope": s, "powers": list(p)} for s, p in zip(SLOPES, run.powers, strict=True)]
    return make_level(keys | {"mushroom": {"zones": zones}, "lives": max(run.lives, 1)})


class Expedition:
    """The saved run. Every change is saved at once, so quitting or a kill undoes none of them."""

    def __init__(self, store: Store[Expeditions], seed: str | None = None) -> None:
        """With a seed it starts afresh, and ends the run under way. An empty seed is a surprise."""
        self.store = store
        self.taken_over = False  # another window has played on, so this one must stop
        self.reward = ""  # for the level that has just been cleared, in words
        if seed is not None or store.value.run is None:
            self.run = run = Run(seed=tidy_seed(seed or new_seed()), lives=LIVES, stock=FIRST_STOCK)
            store.change(lambda saved: saved.start(run))
        else:
            self.run = store.value.run

    def change(self, **fields: Any) -> None:
        old, new = self.run, self.run.model_copy(update=fields)

        def save(saved: Expeditions) -> None:
            self.taken_over = saved.run != old
            if not self.taken_over:
                saved.keep(new)

        if new != old and not self.taken_over:
            self.run = new
            self.store.change(save)

    def choose(self, power: str, quarter: int) -> None:
        if power in self.run.offers:
            self.change(powers=with_power(self.run, power, quarter).powers, offers=())

    def choose_nothing(self) -> None:
        if self.run.offers:
            self.change(stock=self.run.stock + CATCHES_FOR_NO_POWER, offers=())

    def enter(self, keys: dict[str, Any]) -> None:
        """Take the level that was generated for this depth."""
        self.change(level=keys, refund=self.run.stock)

    def finish_level(self, points: int, lives: int) -> None:
        run = self.run
        for_level, for_points = top_up(run.depth), catches_earned(points, run.depth)
        new_life = run.depth % LEVELS_A_THEME == 0 and lives < LIVES
        self.reward = f"Catches: +{for_level} for the level, +{for_points} for {points:,} points"
        if new_life:
            self.reward += ". And a life back!"
        self.change(
            depth=run.depth + 1,
            score=run.score + points,
            lives=lives + new_life,
            stock=run.stock + for_level + for_points,
            offers=offers_after(run.seed, run.depth),
            level=None,
        )


class ExpeditionAttempt(Attempt):
    """The expedition's present level. There is one go at it: no retry, and no rewind."""

    can_retry = False
    help = "Move", "Serve", "Fast-forward", "Pause"
    main_figure = "Catches left"

    def __init__(self, expedition: Expedition, player: Player) -> None:
        run = expedition.run
        assert run.level, "the expedition has not entered a level"
        if run.stock < run.refund:  # only once, or quitting would be a retry
            expedition.change(stock=run.refund, refund=0)
            self.greeting = "Your catches are back. Leave this level again, and they stay spent."
        elif run.depth == 1:
            self.greeting = "Each catch uses one of your stock. Make them count!"
        self.expedition, self._start = expedition, expedition.run
        self._bought = 0  # catches
        super().__init__(level_with(run, run.level), player)

    @property
    def stock(self) -> int:
        return self._start.stock + self._bought - self.world.catches

    @property
    def has_just_bought(self) -> bool:
        """The latest tick spent a life on catches. A missed bear would be back on the mushroom."""
        return bool(self._bought) and not self.world.mushroom.waiting

    @property
    def score(self) -> int:
        return self._start.score + self.world.score

    def tick(self) -> list[Event]:
        if not (events := super().tick()):
            return events
        world, expedition = self.world, self.expedition
        if self.stock < 0 and world.status == "playing":
            events = events + self.give(orders.pay_life)
            self._bought += CATCHES_A_LIFE if world.lives else 0
        if world.status == "lost":
            expedition.change(lives=0, score=self.score)
        elif (world.lives, self.stock) != (expedition.run.lives, expedition.run.stock):
            expedition.change(lives=world.lives, stock=max(self.stock, 0))
        if world.status == "won":
            expedition.finish_level(world.score, world.lives)
        return events

    def remark(self, event: Event) -> str:
        if isinstance(event, LifeLost) and self.world.lives and self.has_just_bought:
            return f"Out of catches! A life buys {CATCHES_A_LIFE} more."
        if isinstance(event, Caught) and self.stock <= FEW_CATCHES:
            return "Few catches left. When they run out, you lose a life."
        return ""

    def figures(self) -> dict[str, str]:
        to_beat = self.expedition.store.value.to_beat(self.score)
        return {
            "Catches left": str(max(self.stock, 0)),
            **super().figures(),
            "Score": f"{self.score:,}",  # of the whole run
            "Depth": str(self._start.depth),
        } | ({"To beat": f"{to_beat:,}"} if to_beat else {})
