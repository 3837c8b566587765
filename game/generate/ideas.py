"""The ideas that generated puzzles are built round. Each gives its puzzle a name and a hint.

An idea has figures, one of which goes on the board, and a test of whether a line of shots shows
the idea. Any change here changes the puzzle that each seed gives, the daily included.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.generate.figures import Figure
from game.solver.positions import Position


class Solution(NamedTuple):
    """A line of shots on the scenery, before any berries are hung."""

    positions: list[Position]  # before the first shot, and after each

    def hits(self) -> list[bool]:
        """For each shot, whether it hits a solid prize."""
        return [_is_hit(before, after) for before, after in pairwise(self.positions)]

    def passes_up_a_hit(self) -> bool:
        """Could an earlier shot have made its first hit?"""
        earlier = self.positions[: self.hits().index(True)]
        return any(
            _is_hit(position, flight.end)
            for position in earlier
            for flight in (position.flights or {}).values()
        )


class Idea(NamedTuple):
    name: str
    hint: str
    figures: tuple[Figure, ...]
    is_shown_by: Callable[[Solution], bool]
    fewest_shots: int = 2
    has_empty_shot: bool = False  # one shot must take nothing; in other ideas, each takes a berry


def _is_hit(before: Position, after: Position) -> bool:
    damaged = before.world.prizes.damage != after.world.prizes.damage
    return damaged or before.prizes_left != after.prizes_left


def _opens_the_door_and_comes_back(solution: Solution) -> bool:
    return sum(solution.hits()) == 2


def _saves_it_for_last(solution: Solution) -> bool:
    return solution.hits()[-1] and solution.passes_up_a_hit()


def _bounces_off_it_later(solution: Solution) -> bool:
    """The bounce is not in the last shot, so it decides where the next one starts."""
    return not solution.hits()[-1] and solution.passes_up_a_hit()


def _knocks_more_than_once(solution: Solution) -> bool:
    return sum(solution.hits()) >= 2


def _lands_in_a_corner(solution: Solution) -> bool:
    return any(len(position.flights or {}) < 4 for position in solution.positions[:-1])


def _always(solution: Solution) -> bool:
    return True


IDEAS = (
    Idea(
        "The leaf door",
        "One shot must open the door, and another must come back for what is behind it.",
        (
            ("..#..", ".###.", "##a##", "..l.."),
            (".#.", "###", "#f#", ".l."),
            ("#.#", "###", "#a#", ".l."),
            ("###", "#f#", ".l."),
        ),
        _opens_the_door_and_comes_back,
        fewest_shots=3,
    ),
    Idea(
        "The sleeping hive",
        "Let the bees sleep. Set off the hive with your last shot.",
        (
            ("bbb", "b*b", "bbb"),
            ("####", "b*b#", "bbb."),
            ("#####", ".b*b.", ".bbb."),
            ("###", "b*b", ".b."),
        ),
        _saves_it_for_last,
    ),
    Idea(
        "The wallflower",
        "Don't pick the flower at the first chance. A later shot needs it as a wall.",
        # No stone touches the flower, or the stone could do as the wall.
        (("f", "b", "#"), (".f.", ".b.", "###"), ("#", "b", "f"), (".f.", "b.b", ".#.")),
        _bounces_off_it_later,
        fewest_shots=3,
    ),
    Idea(
        "Knock, knock",
        "The honeypot takes three knocks, and only the third shows in a count.",
        (("h",), ("bhb",), (".b.", "bhb")),
        _knocks_more_than_once,
        fewest_shots=4,
    ),
    Idea(
        "The high nest",
        "The nest is open only at the top. Find the shot that drops in off the ceiling.",
        (("#a#", ".#.", ".#."), ("#f#", "###"), ("#a#", "###", ".#.")),
        _always,
    ),
    Idea(
        "Empty paws",
        "One shot takes nothing at all. It only gets the bear to the right place.",
        ((".#.", "###"), ("###", ".#."), ("##", "##"), ("#.#", "###")),
        _always,
        has_empty_shot=True,
    ),
    Idea(
        "Into the corner",
        "One shot must come down close to a wall, where only part of the cap fits.",
        (("#..", "##.", "###"), ("###", "#.."), ("#", "#", "#"), ("#..", "###")),
        _lands_in_a_corner,
        fewest_shots=3,
    ),
)
