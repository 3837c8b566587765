"""Test-play and the solver's win. The key that opens each also comes back from it, as does Esc."""

from pyglet.window import key

from game.editing.level_file import LevelFile
from game.editing.verdicts import LiveVerdict, sentence
from game.level import Level, LevelError, make_level
from game.ui.screen import Screen
from game.ui.views.play import PlayView
from game.ui.views.watch import WatchView
from game.ui.window import Window


class Returning(Screen):
    KEY: int

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == self.KEY:
            self.window.pop()
        return symbol == self.KEY

    def on_action(self, action: str) -> None:
        if action == "back":
            self.window.pop()
        else:
            super().on_action(action)


class TrialPlay(Returning, PlayView):
    KEY = key.T


class TrialWatch(Returning, WatchView):
    KEY = key.W


class Trials:
    def __init__(self, window: Window, level_file: LevelFile, live_verdict: LiveVerdict) -> None:
        self._window, self._level_file, self._live_verdict = window, level_file, live_verdict

    def play(self) -> None:
        if level := self._level():
            self._window.push(TrialPlay(level))

    def watch(self) -> None:
        """If the verdict is not in yet, the watch screen finds the win itself."""
        self._live_verdict.forget_if_stale(self._level_file.document.data)
        findings = self._live_verdict.findings
        if findings.verdict not in ("winnable", "thinking"):
            self._window.tell(f"{findings.headline}, so there is no win to show.")
        elif level := self._level():
            self._live_verdict.stop()
            self._window.push(TrialWatch(level, findings.result))

    def _level(self) -> Level | None:
        try:
            return make_level({"name": self._level_file.name} | self._level_file.document.data)
        except LevelError as error:
            self._window.tell(sentence(error.problems[0]))
            return None
