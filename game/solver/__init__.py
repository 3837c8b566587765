"""Can a level be won? The solver looks ahead by stepping copies of the real world."""

from game.solver.verdict import Result, first_win, improving_results, solve

__all__ = ["Result", "first_win", "improving_results", "solve"]
