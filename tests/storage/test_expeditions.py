import json
from pathlib import Path

import pytest

from game.storage.expeditions import Expeditions, Run
from game.storage.store import Store

SAMPLE = Path(__file__).parent / "version-1" / "expeditions.json"
PAST_THE_OWL = SAMPLE.with_name("expeditions-past-depth-15.json")


def with_scores(*scores):
    saved = Expeditions()
    for score in scores:
        saved.start(Run(seed=str(score), lives=1, score=score))
    saved.start(Run(seed="under way", lives=3))
    return saved


def test_only_the_best_ten_are_kept_highest_first():
    saved = with_scores(5, 12, 1, 7, 3, 9, 11, 2, 8, 4, 10, 6)
    assert [run.score for run in saved.best] == list(range(12, 2, -1))


def test_a_run_with_no_score_is_not_kept():
    assert with_scores(0).best == []


@pytest.mark.parametrize(("score", "to_beat"), [(0, 10), (10, 10), (11, 30), (31, None)])
def test_the_score_to_beat_is_the_next_one_up(score, to_beat):
    assert with_scores(30, 10).to_beat(score) == to_beat


def test_the_best_run_that_beat_the_owl_keeps_a_place_under_ten_higher_scores():
    saved = with_scores(*range(11, 21))
    for score in (5, 7, 6):
        saved.keep(Run(seed="won", lives=0, score=score, beat_owl_at=15))
    assert [run.score for run in saved.best] == [*range(20, 11, -1), 7]


@pytest.mark.parametrize("sample", [SAMPLE, PAST_THE_OWL])
def test_a_version_1_file_opens_whole(tmp_path, sample):
    path, old = tmp_path / sample.name, json.loads(sample.read_bytes())
    path.write_bytes(sample.read_bytes())
    Store(Expeditions, path, pytest.fail)
    added = {"owes_life": False, "beat_owl_at": 0}
    best = [run | added for run in old["best"]]
    assert json.loads(path.read_bytes()) == {"version": 2, "run": old["run"] | added, "best": best}
    assert old["run"]["level"]["map"] and best


@pytest.mark.parametrize(
    "damage",
    [
        {"level": {"map": ["Z"]}},
        {"level": {"map": ["l"], "shots": 2}},
        {"level": {"map": ["l"] * 15, "mushroom": None, "bears": [{"x": 50, "y": 50}]}},
        {"powers": [["laser"], [], [], []]},
        {"powers": []},
        {"depth": 0},
    ],
)
def test_a_run_that_cannot_be_played_is_set_aside_and_the_best_runs_stay(tmp_path, damage):
    data, path, told = json.loads(SAMPLE.read_bytes()), tmp_path / SAMPLE.name, []
    data["run"] |= damage
    path.write_text(json.dumps(data), encoding="utf-8")
    assert Store(Expeditions, path, told.append).value.run is None
    assert [run.seed for run in Store(Expeditions, path, pytest.fail).value.best] == ["481516"]
    assert "damaged" in told[0]
    assert json.loads(path.with_suffix(".damaged-1").read_bytes()) == data
