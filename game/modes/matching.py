"""Matching a mode to a level, since a level with `shots` can only be played as a puzzle."""

from game.level import Level
from game.modes.attempt import Attempt, Mode
from game.modes.practice import ForStars, Practice
from game.modes.puzzle import Puzzle
from game.modes.replay import PuzzleReplay, Replay

AS_A_PUZZLE: dict[Mode, Mode] = {
    Attempt: Puzzle,
    ForStars: Puzzle,
    Practice: Puzzle,  # it has undo in place of rewind
    Replay: PuzzleReplay,
}


def mode_for(level: Level, mode: Mode) -> Mode:
    return AS_A_PUZZLE.get(mode, mode) if level.shots else mode
