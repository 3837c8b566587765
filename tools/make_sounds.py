"""Synthesise the sound effects into assets/sounds/.

uv run python tools/make_sounds.py

The tunes keep to the pentatonic scale C D E G A, which sits well on every chord of the music.
"""

from synth import (
    Instrument,
    Sound,
    bass,
    bell,
    breath,
    flute,
    harp,
    kalimba,
    marimba,
    mix,
    pad,
    pitch,
    reverb,
    save,
    slide,
    woodblock,
)

# Peaks, as a part of full scale. Even the loudest leaves room for others to play with it.
FAINT, SOFT, QUIET, MEDIUM, LOUD = 0.07, 0.12, 0.16, 0.28, 0.4

PRIZE_NOTES = ["G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6"]  # as a combo grows


def run(instrument: Instrument, notes: str, ring: float, gap: float = 0) -> Sound:
    """Notes that ring for `ring` seconds and start `gap` apart. With no gap, a chord."""
    sounds = [instrument(pitch(note), ring) for note in notes.split()]
    return mix(*((index * gap, sound) for index, sound in enumerate(sounds)))


def zone(note: str) -> Sound:
    """The zone's note, over the soft thump of the cap."""
    return mix((0, run(marimba, note, 0.5)), (0, 0.35 * slide("C2", "C3", 0.1)))


def prize(note: str) -> Sound:
    return mix((0, run(kalimba, note, 0.45)), (0.045, 0.3 * bell(2 * pitch(note), 0.35)))


def splinters(*hertz: float) -> Sound:
    return mix(*((index * 0.022, breath(band, 0.025)) for index, band in enumerate(hertz)))


def hive() -> Sound:
    """A pop, and then the bees leave."""
    return mix(
        (0, slide("C4", "C3", 0.2)),
        (0, 0.5 * breath(900, 0.15)),
        (0.06, 0.35 * slide("E3", "A3", 0.6, wobble=0.06)),
        (0.05, 0.4 * run(kalimba, "C5 G5 E5 A5 C6", 0.3, 0.05)),
    )


def last_prize() -> Sound:
    """A quick climb to a bright chord, held while the game lingers."""
    moment = mix(
        (0, run(bell, "G5 C6 E6", 0.5, 0.05)),
        (0.15, run(bell, "G6", 1.0)),
        (0, 0.5 * run(pad, "C5 E5 G5 C6", 1.2)),
    )
    return reverb(moment, 0.4, 0.25)


def thunder() -> Sound:
    return mix((0, 0.5 * breath(1800, 0.06)), (0, breath(220, 0.5)), (0, run(bass, "A2", 0.4)))


def win() -> Sound:
    fanfare = mix(
        (0, run(marimba, "G4 C5 E5 G5", 0.5, 0.11)),
        (0.55, run(marimba, "E5 G5 A5", 0.5, 0.11)),
        (0.99, run(bell, "C6", 1.3)),
        (0.99, 0.4 * run(harp, "C3 G3 E4 G4 E5", 1.4, 0.025)),
    )
    return reverb(fanfare, 0.6, 0.25)


def ending() -> Sound:
    """The owl's two notes, answered by the win's fanfare, and a tune that settles at home."""
    tune = mix(
        (0, run(flute, "A4 E4", 0.3, 0.25)),
        (0.7, run(marimba, "C5 D5 E5 G5 E5 G5 A5", 0.5, 0.16)),
        (1.98, run(bell, "C6 A5 G5 E5 G5", 0.8, 0.32)),
        (1.98, 0.4 * run(harp, "A2 E3 C4 E4 A4", 1.4, 0.05)),
        (3.6, run(bell, "C6 E6", 1.6)),
        (3.6, 0.5 * run(harp, "C3 G3 E4 G4 C5 E5", 1.8, 0.05)),
    )
    return reverb(tune, 0.6, 0.25)


def lose() -> Sound:
    """A sigh that settles on the home chord: the game is not cross."""
    sigh = mix(
        (0, run(flute, "A4 G4 E4 D4", 0.32, 0.27)),
        (1.08, run(flute, "C4", 0.9)),
        (1.08, 0.25 * run(harp, "C3 G3 E4", 1.1, 0.05)),
    )
    return reverb(sigh, 0.6, 0.25)


SOUNDS: dict[str, tuple[float, Sound]] = {
    **{f"prize-{index}": (MEDIUM, prize(note)) for index, note in enumerate(PRIZE_NOTES)},
    # Bounces
    "zone": (LOUD, zone("G4")),  # The game bends its pitch to suit the zone's slope.
    "serve": (MEDIUM, slide("G3", "G4", 0.25)),
    "edge": (FAINT, run(marimba, "G3", 0.12)),
    "bump": (FAINT, slide("A4", "D4", 0.08)),
    "stone": (QUIET, run(woodblock, "A5 D5", 0.08)),
    "log": (MEDIUM, run(woodblock, "A3 E4", 0.16)),
    "toadstool": (MEDIUM, slide("C3", "C5", 0.42, wobble=0.09)),
    "crack": (MEDIUM, mix((0, run(woodblock, "E5", 0.12)), (0, 0.6 * splinters(2200, 1500, 2800)))),
    # Prizes
    "swarm": (LOUD, hive()),
    "drop": (
        MEDIUM,
        mix((0, slide("C4", "C5", 0.09)), (0.07, run(bell, "G5 E5 C6", 0.45, 0.07))),
    ),
    "ripen": (QUIET, run(kalimba, "E5 G5 E5 G5", 0.2, 0.06)),
    "fruit": (MEDIUM, mix((0, slide("G4", "E5", 0.1)), (0.07, run(kalimba, "G5 C6", 0.4, 0.03)))),
    "last-prize": (LOUD, last_prize()),
    "bonus": (MEDIUM, run(bell, "E6 A6", 0.25, 0.06)),
    # Each pickup's tune acts out what it does. One that has no tune gets the plain "pickup".
    "pickup": (MEDIUM, run(kalimba, "C5 E5 A5", 0.35, 0.07)),
    "pickup-wide": (MEDIUM, mix((0, run(harp, "G4 A4", 0.25)), (0.13, run(harp, "C4 E5", 0.6)))),
    "pickup-narrow": (MEDIUM, mix((0, run(harp, "C4 E5", 0.3)), (0.13, run(harp, "G4 A4", 0.3)))),
    "pickup-sticky": (MEDIUM, mix((0, slide("G4", "C4", 0.2)), (0.14, slide("A3", "E4", 0.3)))),
    "pickup-slow": (MEDIUM, run(bell, "A5 E5 C5 G4", 0.6, 0.17)),
    "pickup-cub": (MEDIUM, mix((0, slide("E5", "A5", 0.1)), (0.11, slide("G5", "C6", 0.18)))),
    "pickup-big": (LOUD, run(bass, "G3 E3 C3", 0.35, 0.13)),
    "pickup-rocket": (MEDIUM, mix((0, slide("C3", "C6", 0.55)), (0, 0.7 * breath(1600, 0.6)))),
    "pickup-net": (MEDIUM, run(harp, "C4 E4 G4 A4 C5 E5", 0.45, 0.04)),
    "pickup-heart": (LOUD, run(bell, "C5 E5 G5 C6 E6", 0.7, 0.08)),
    "wear-off": (QUIET, run(kalimba, "G5 E5 D5", 0.25, 0.08)),
    "boing": (MEDIUM, mix((0, slide("C3", "G3", 0.35, wobble=0.05)), (0, run(harp, "G4", 0.3)))),
    # Powers are soft, because several may play at once over the zone's note.
    "power-pierce": (SOFT, mix((0, slide("A6", "A5", 0.16)), (0, 0.8 * breath(3600, 0.18)))),
    "power-burst": (SOFT, mix((0, slide("G4", "G3", 0.12)), (0.04, splinters(900, 2400, 1400)))),
    "power-split": (SOFT, mix((0, run(kalimba, "E5", 0.12)), (0.1, run(kalimba, "C5 G5", 0.25)))),
    "power-heavy": (SOFT, mix((0, run(bass, "C3", 0.35)), (0, 0.6 * run(woodblock, "G3", 0.12)))),
    "power-golden": (SOFT, run(bell, "G6 C7", 0.35, 0.07)),
    "power-spring": (SOFT, slide("G3", "E5", 0.35, wobble=0.12)),
    "power-steep": (SOFT, slide("C5", "C6", 0.22)),
    "power-glide": (SOFT, mix((0, run(flute, "E5 D5", 0.24, 0.16)), (0, 0.2 * breath(1100, 0.4)))),
    "power-bees": (SOFT, mix((0, slide("G3", "A3", 0.4, 0.05)), (0, slide("G4", "A4", 0.4, 0.07)))),
    "power-sweep": (SOFT, mix((0, breath(1500, 0.16)), (0.13, breath(2600, 0.22)))),
    "power-thunder": (SOFT, thunder()),
    "power-clover": (SOFT, run(harp, "D5 E5 A5 G5", 0.25, 0.055)),
    # The wood
    "owl": (MEDIUM, mix((0, run(flute, "A4", 0.16)), (0.22, run(flute, "E4", 0.42)))),
    "owl-hurt": (MEDIUM, mix((0, slide("E5", "A4", 0.2, 0.04)), (0, 0.5 * breath(1300, 0.15)))),
    "owl-beaten": (
        LOUD,
        mix((0, run(flute, "A4 E4", 0.2, 0.2)), (0.4, slide("E4", "E6", 0.9, 0.05))),
    ),
    "gust": (QUIET, mix((0, breath(450, 0.7)), (0.2, 0.7 * breath(900, 0.8)))),
    # Endings
    "lost": (MEDIUM, mix((0, slide("G4", "E4", 0.25)), (0.22, slide("E4", "A3", 0.55, 0.02)))),
    "win": (LOUD, win()),
    "ending": (LOUD, ending()),
    "lose": (MEDIUM, lose()),
    "star": (MEDIUM, run(bell, "G5 C6 G6", 0.6, 0.04)),
    # Puzzles and the expedition
    "hint": (QUIET, run(bell, "D5 A5 D6", 0.45, 0.09)),
    "undo": (QUIET, run(marimba, "E5 C5 G4", 0.14, 0.045)),
    "choose": (MEDIUM, mix((0, run(harp, "C4 G4 E5", 0.5, 0.04)), (0.14, run(bell, "C6", 0.5)))),
    # Menus and the editor
    "click": (QUIET, run(marimba, "G4 C5", 0.12, 0.035)),
    "move": (FAINT, run(woodblock, "G5", 0.05)),
    "paint": (QUIET, slide("G4", "D5", 0.07)),
    "erase": (FAINT, mix((0, breath(1400, 0.1)), (0, 0.5 * slide("D5", "G4", 0.08)))),
}

if __name__ == "__main__":
    for name, (peak, sound) in SOUNDS.items():
        save(f"sounds/{name}", sound, peak)
