"""The expedition: generated levels in a row, a stock of catches, and a mushroom that grows."""

from datetime import date
from typing import Any

from game.generate.dice import Dice, new_seed, tidy_seed
from game.generate.expedition import LEVELS_A_THEME, OWL_DEPTH
from game.level import POWERS, Level, make_level
from game.level.layout import owl_hits
from game.modes.attempt import Attempt, Player
from game.physics.zones import SLOPES
from game.rules import STILL, TICK_RATE, World, orders
from game.rules.events import Caught, Event, FreeCatch, LifeLost
from game.storage.expeditions import POWERS_A_QUARTER, Expeditions, Run
from game.storage.store import Store

LIVES = 3
FIRST_STOCK = 30  # catches
CATCHES_A_LIFE = 5  # what a life buys when the stock runs out
FIRST_TOP_UP = 4  # catches for clearing a level of the first theme, and one fewer in each after it
POINTS_A_CATCH = 150  # times the depth: the points in a level that earn one more catch
MOST_EARNED = 5  # catches for one level's points, so that golden can't pay for everything
MOST_FREE = 4  # catches in one level. Then the clover wilts until the next
CATCHES_FOR_NO_POWER = 2
FEW_CATCHES = 3  # from here the player is warned
LONGEST_FALL = 2 * TICK_RATE  # ticks: a miss that is further off than this is not yet coming
OFFERS = 3
POWERS_A_SEED = 8  # so that no one mushroom can be grown in every run


def top_up(depth: int) -> int:
    """The catches for clearing a level. Past the owl it is a toll that grows, so every run ends."""
    if depth > OWL_DEPTH:
        return OWL_DEPTH - depth
    return FIRST_TOP_UP - (depth - 1) // LEVELS_A_THEME


def catches_earned(points: int, depth: int) -> int:
    return min(points // (POINTS_A_CATCH * depth), MOST_EARNED)


def todays_seed() -> str:
    return date.today().isoformat()


def has_just_beaten_owl(run: Run) -> bool:
    return bool(run.offers and run.lives) and run.beat_owl_at == run.depth - 1 > 0


def result_text(run: Run) -> str:
    """One line to send to a friend. It ends with the seed, as `pasted_seed` expects."""
    owl = "beat the owl, " if run.beat_owl_at else ""
    depth = run.depth - has_just_beaten_owl(run)
    return f"Bear Bounce expedition: {owl}depth {depth}, {run.score:,} points, seed {run.seed}"


def powers_of(seed: str) -> list[str]:
    return Dice("powers", seed).shuffled(POWERS)[:POWERS_A_SEED]


def offers_after(seed: str, depth: int) -> tuple[str, ...]:
    return tuple(Dice("offers", seed, depth).shuffled(powers_of(seed))[:OFFERS])


def with_power(run: Run, power: str, quarter: int) -> Run:
    """A full quarter loses its oldest power."""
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
        self.cause_of_end = ""  # in words, if the run ends between two levels
        if seed is not None or store.value.run is None:
            seed = tidy_seed(seed or new_seed())
            offers = offers_after(seed, 0)
            self.run = run = Run(seed=seed, lives=LIVES, stock=FIRST_STOCK, offers=offers)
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
        self.change(level=keys, refund=self.run.stock, offers=())

    def stop_here(self) -> None:
        """End the run by choice, at the depth that it has just cleared."""
        self.change(lives=0, depth=self.run.depth - 1)

    def pay_life(self) -> None:
        """For leaving a level as the bear was about to be missed."""
        self.change(lives=self.run.lives - 1, owes_life=False)

    def finish_level(self, points: int, lives: int, beat_owl: bool = False) -> None:
        run = self.run
        for_level, for_points = top_up(run.depth), catches_earned(points, run.depth)
        stock = run.stock + for_level + for_points
        why = "the level" if for_level >= 0 else "the toll"
        self.reward = f"Catches: {for_level:+} for {why}, +{for_points} for {points:,} points"
        if run.depth % LEVELS_A_THEME == 0 and lives < LIVES:
            lives += 1
            self.reward += ". And a life back!"
        elif run.depth % LEVELS_A_THEME == 0:
            stock += CATCHES_A_LIFE  # or else a miss on the way here would have cost nothing
            self.reward += f", +{CATCHES_A_LIFE} for having every life"
        while stock < 0 and lives:
            stock, lives = stock + CATCHES_A_LIFE, lives - 1
            self.reward = f"Your catches fell short of the toll of {-for_level}, so lives paid it."
        self.cause_of_end = "" if lives else "The toll took your last life. "
        self.change(
            depth=run.depth + 1,
            score=run.score + points,
            lives=lives,
            stock=max(stock, 0),
            beat_owl_at=run.beat_owl_at or (run.depth if beat_owl else 0),
            offers=offers_after(run.seed, run.depth),
            level=None,
        )


def wilt_clover(world: World) -> None:
    """An order that takes the powers which give free catches off the cap, and off the bears."""
    mushroom = world.mushroom
    mushroom.powers = tuple(tuple(p for p in zone if not p.luck) for zone in mushroom.powers)
    for bear in world.bears:
        bear.powers = tuple(power for power in bear.powers if not power.luck)


class ExpeditionAttempt(Attempt):
    """The expedition's present level. There is one go at it: no retry, and no rewind."""

    can_retry = False
    help = "Move", "Serve", "Fast-forward", "Pause"
    main_figure = "Catches left"

    def __init__(self, expedition: Expedition, player: Player) -> None:
        run = expedition.run
        assert run.level, "the expedition has not entered a level"
        # These changes are saved only with the first catch or miss, so that a window which merely
        # opens the run doesn't take it from another.
        if run.stock < run.refund:  # it is given once, or leaving would be a free retry
            run = run.model_copy(update={"stock": run.refund, "refund": 0})
            self.greeting = "Your catches are back. Leave this level again, and they stay spent."
        elif run.depth == 1:
            self.greeting = "Each catch uses one of your stock. Make them count!"
        if run.owes_life:
            run = run.model_copy(update={"lives": run.lives - 1})
            self.greeting = "The bear was about to be missed when you left, which cost a life."
        self.expedition, self._start = expedition, run
        self.miss_is_coming = False  # while it is paused
        self._bought = self._free = 0  # catches
        super().__init__(level_with(run, run.level or {}), player)

    @property
    def stock(self) -> int:
        """A miss uses a catch too, since the serve that follows it is a shot."""
        return self._start.stock + self._bought - self.world.par_used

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
        if any(isinstance(event, FreeCatch) for event in events):
            self._free += 1
            if self._free == MOST_FREE:
                events = events + self.give(wilt_clover)
        if self.stock < 0 and any(isinstance(event, LifeLost) for event in events):
            self._bought += 1  # a miss with an empty stock costs one life, and not two
        elif self.stock < 0 and self.world.status == "playing":
            events = events + self.give(orders.pay_life)
            self._bought += CATCHES_A_LIFE if self.world.lives else 0
        if self.world.par_used or self.world.status != "playing":
            self._save()
        return events

    def _save(self) -> None:
        world, expedition = self.world, self.expedition
        if world.status == "lost":
            expedition.change(lives=0, score=self.score)
        else:
            expedition.change(
                lives=world.lives,
                stock=max(self.stock, 0),
                refund=self._start.refund,
                owes_life=self.miss_is_coming,
            )
        if world.status == "won":
            expedition.finish_level(world.score, world.lives, bool(owl_hits(self.level)))

    def pause(self) -> None:
        """The game may be closed while it is paused, and that must not dodge a miss."""
        super().pause()
        if self.world.status == "playing" and self._would_miss():
            self.miss_is_coming = True
            self._save()

    def resume(self) -> None:
        super().resume()
        if self.miss_is_coming:
            self.miss_is_coming = False
            self._save()

    def _would_miss(self) -> bool:
        """The bear is on its way down, and will be lost unless the mushroom moves."""
        ahead = self.world.copy()
        for _ in range(LONGEST_FALL):
            if not any(bear.vy < 0 and bear.twin_of is None for bear in ahead.bears):
                break
            ahead.step(STILL)
        return ahead.lives_lost > self.world.lives_lost

    def remark(self, event: Event) -> str:
        if isinstance(event, LifeLost) and self.world.lives and self.has_just_bought:
            return f"Out of catches! A life buys {CATCHES_A_LIFE} more."
        if isinstance(event, FreeCatch) and self._free == MOST_FREE:
            return f"After {MOST_FREE} free catches, clover wilts until the next level."
        if isinstance(event, Caught) and self.stock <= FEW_CATCHES:
            return "Few catches left. When they run out, you lose a life."
        return ""

    def figures(self) -> dict[str, str]:
        depth, to_beat = self._start.depth, self.expedition.store.value.to_beat(self.score)
        return {
            "Catches left": str(max(self.stock, 0)),
            **super().figures(),
            "Score": f"{self.score:,}",  # of the whole run
            "Depth": f"{depth} of {OWL_DEPTH}" if depth <= OWL_DEPTH else str(depth),
        } | ({"To beat": f"{to_beat:,}"} if to_beat else {})
