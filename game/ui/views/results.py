"""The end of a level: three stars and the reason for each, or another try."""

from functools import partial
from math import pi, sin
from typing import TYPE_CHECKING

from arcade.types import XYWH

from game.level import LevelError
from game.rules import Command, World
from game.storage import library
from game.storage.progress import Record
from game.ui import style
from game.ui.views.overlay import Overlay
from game.ui.widgets import Button, Painter

if TYPE_CHECKING:
    from game.ui.views.play import PlayView

CARD = XYWH(style.WIDTH / 2, 350, 700, 460)
STAR_EVERY = 0.35  # s
DEAF = 0.3  # s in which a serve pressed too late can't dismiss the card
SETTLED = 2.0  # s, after which nothing moves
FINALE = 8.0  # s of fireworks
PRAISE = "", "You did it!", "Well done!", "Perfect!"  # by stars


class ResultsView(Overlay):
    """`best` is the level's record from before this game, or None if none is kept."""

    def __init__(self, play: "PlayView", best: Record | None) -> None:
        super().__init__(play)
        self.play, self.best, self.record = play, best, Record.of(play.world)
        self.finale = self._ends_campaign()
        self._age = 0.0
        following = play.path and self.record.won and library.following(play.path)
        count = 2 + bool(following or not self.record.won)
        xs = (CARD.x + (index - (count - 1) / 2) * 210 for index in range(count))
        places = (XYWH(x, CARD.bottom + 58, 190, 56) for x in xs)
        if following:
            self.menu.add(Button(next(places), "Next", self._next))
        self.offer(next(places), "Retry", play.restart)
        if not self.record.won:
            self.offer(next(places), "Practise", partial(play.set_practice, True))
        self.offer_exit(next(places))
        if self.finale and not following:
            self.menu.focus = self.menu.widgets[-1]

    def _ends_campaign(self) -> bool:
        """It was the last level, or the last that was still to be won."""
        campaign, progress = library.campaign(), self.window.progress.value
        path = self.play.path and self.play.path.resolve()
        if not (self.best and self.record.won and path in [each.resolve() for each in campaign]):
            return False
        completes = not self.best.won and all(progress.record(each).won for each in campaign)
        return completes or path == campaign[-1].resolve()

    def _next(self) -> None:
        assert self.play.path
        try:
            if following := library.following(self.play.path):
                self.window.show_view(
                    type(self.play)(following, self.play.practice, self.play.back)
                )
        except LevelError as error:
            self.window.tell(f"The next level can't be played: {error.problems[0]}")

    def on_update(self, seconds: float) -> None:
        stage, due = self.play.stage, int(self._age / STAR_EVERY)
        self.animating = self._age < (FINALE + SETTLED if self.finale else SETTLED)
        self._age += seconds
        if self.animating:
            stage.celebration = FINALE if self.finale else 0
            stage.update(seconds, Command)
        if due < int(self._age / STAR_EVERY) and due < 3 and self.record.stars[due]:
            self.window.audio.play("star")
        super().on_update(seconds)

    def paint(self, painter: Painter) -> None:
        if not self.finale:
            super().paint(painter)
        painter.card(CARD)
        painter.text(self._heading(), CARD.x, CARD.top - 52, style.HEADING)
        painter.text(self._subheading(), CARD.x, CARD.top - 100, colour=style.SOFT_INK, width=640)
        if self.record.won:
            self._paint_stars(painter)
        else:
            painter.bear("worried", CARD.x, CARD.y + 20, 160)
        if self.finale:
            for x in CARD.left + 10, CARD.right - 10:
                painter.bear("cheer", x, CARD.top - 10, 150)
        painter.text(self._score(), CARD.x, CARD.bottom + 126, style.LARGE, width=640)

    def _paint_stars(self, painter: Painter) -> None:
        stars = zip(self.record.stars, reasons(self.play.world), strict=True)
        for index, (earned, reason) in enumerate(stars):
            x, y, since = (
                CARD.x + (index - 1) * 210,
                CARD.y + 44,
                self._age / STAR_EVERY - index - 1,
            )
            shown = earned and since >= 0
            pop = 0.35 * sin(pi * min(since, 1)) * (shown and self.play.stage.lively)
            painter.picture("icons/star" if shown else "icons/star-empty", x, y, 104 * (1 + pop))
            colour = style.INK if earned else style.SOFT_INK
            painter.text(reason, x, y - 72, style.SMALL, colour, width=200, lines=2, from_top=True)

    def _heading(self) -> str:
        return (
            "Hooray for you!" if self.finale else PRAISE[sum(self.record.stars)] or "Out of lives"
        )

    def _subheading(self) -> str:
        if not self.finale:
            return self.play.level.name
        records = [self.window.progress.value.record(path) for path in library.campaign()]
        stars = sum(sum(record.stars) for record in records)
        return f"You reached the end of Bear Bounce, with {stars} of {3 * len(records)} stars."

    def _score(self) -> str:
        world = self.play.world
        if not self.record.won:
            left = world.prizes_left
            return f"{left:,} {'prize' if left == 1 else 'prizes'} to go" if left else ""
        score = f"Score {world.score:,}"
        if not self.best:
            return f"{score} (practice)" if self.play.practice else score
        if world.score > self.best.score:
            return f"{score}: a new best!" if self.best.won else score
        return f"{score}    Best {self.best.score:,}"

    def on_action(self, action: str) -> None:
        if action == "back":
            self.exit()
        elif action != "confirm" or self._age > DEAF:
            super().on_action(action)

    def on_click(self, x: float, y: float, button: int) -> None:
        if self._age > DEAF:
            super().on_click(x, y, button)


def reasons(world: World) -> tuple[str, str, str]:
    """Why each star was, or was not, earned."""
    lost, catches, par = world.lives_lost, world.catches, world.level.par
    lives = f"{lost} {'life' if lost == 1 else 'lives'} lost" if lost else "No life lost"
    tally = f"{catches} {'catch' if catches == 1 else 'catches'}"
    verdict = (
        "No par to beat" if par is None else f"{'Over' if catches > par else 'Within'} par of {par}"
    )
    return "Every prize collected", lives, f"{verdict}\n{tally}"
