"""Watching the solver win a level."""

from functools import partial

import arcade

from game.level import Level
from game.modes.replay import Replay, replaying
from game.solver import Result, first_win
from game.ui.menus.dialog import Dialog
from game.ui.menus.waiting import WaitingView
from game.ui.play.view import PlayView
from game.ui.screen import Screen


def watch(level: Level, back: arcade.View | None, result: Result | None = None) -> Screen:
    """A view of the solver's win. With no `result`, it waits for the solver first."""

    def show(result: Result) -> Screen:
        if result.why_no_win:
            answers = {"Back": waiting.go_back}
            return Dialog(waiting, "There is no win to watch", result.why_no_win, answers)
        return PlayView(level, replaying(result.commands), back, Replay)

    search = partial(first_win, level, level.par)
    waiting = WaitingView("Looking for a way to win", search, show, back)
    waiting.theme = level.theme
    return show(result) if result else waiting
