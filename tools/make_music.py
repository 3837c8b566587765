"""Synthesise one loop of music for each theme into assets/music/.

uv run python tools/make_music.py

A score is bars parted by "|". A bar is its chord and then one word for each half beat:
a note, "-" to hold the note before, or "." for a rest.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from synth import (
    RATE,
    Instrument,
    Sound,
    bass,
    bell,
    fade,
    flute,
    harp,
    kalimba,
    marimba,
    mix,
    pad,
    pitch,
    reverb,
    save,
)

PEAK = 0.18  # of full scale, so that the music stays under the effects
LAST_FADE_SECONDS = 1.2  # A loop restarts after a tiny gap, which silence hides.

# Two bass notes, then three close notes that move little from one chord to the next.
CHORDS = {
    "C": "C3 G2 G3 C4 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "Em": "E2 B2 G3 B3 E4",
    "F": "F2 C3 A3 C4 F4",
    "G": "G2 D3 G3 B3 D4",
    "Am": "A2 E3 A3 C4 E4",
}


@dataclass(frozen=True)
class Tune:
    beats_a_minute: int
    lead: Instrument
    lead_ring: float  # seconds that a note sounds beyond its written length
    backing: Instrument
    pattern: str  # For each half beat, the chord's notes to play: 0 and 1 are the bass.
    score: str


TUNES = {
    # A stroll.
    "forest": Tune(
        beats_a_minute=104,
        lead=marimba,
        lead_ring=0.6,
        backing=harp,
        pattern="0 . 34 2 1 . 34 .",
        score="""
        C  E5 - G5 - E5 D5 C5 -  | Am A4 - C5 D5 E5 - - -  | F  F5 - A5 - G5 F5 E5 C5 |
        G  D5 - - - G4 - . .     | C  E5 - G5 - E5 D5 C5 - | Am A4 - C5 E5 A5 - - G5  |
        G  G5 - D5 - B4 - D5 -   | C  C5 - - - . . E5 G5   | F  A5 - - G5 A5 - C6 -   |
        Em G5 - - E5 G5 - - -    | Dm F5 - - E5 D5 - A4 -  | G  B4 - D5 - G5 - F5 -   |
        C  E5 - G5 - E5 D5 C5 -  | F  A4 - C5 - F5 - E5 -  | G  D5 - G4 - B4 - D5 -   |
        C  C5 - - - - - . .""",
    ),
    # A waltz.
    "meadow": Tune(
        beats_a_minute=126,
        lead=flute,
        lead_ring=0.05,
        backing=kalimba,
        pattern="0 . 234 . 34 .",
        score="""
        C  G4 - C5 - E5 -  | C  G5 - - - E5 -   | F  A5 - - G5 F5 - | C  G5 - - - . .   |
        Dm F5 - - E5 D5 -  | Am E5 - C5 - A4 -  | Dm D5 - E5 - F5 - | G  D5 - - - . .   |
        F  A4 - C5 - F5 -  | F  A5 - - - C6 -   | Em B5 - - A5 G5 - | Am E5 - - - . .   |
        Dm F5 - A5 - F5 -  | C  E5 - G5 - E5 -  | G  D5 - - C5 B4 - | G  G4 - - - . .   |
        C  G4 - C5 - E5 -  | C  G5 - - - E5 -   | F  A5 - - G5 A5 - | F  C6 - - - A5 -  |
        C  G5 - E5 - C5 -  | Dm F5 - - E5 D5 -  | G  B4 - - - D5 -  | C  C5 - - - - .""",
    ),
    # A wistful air in A minor, like leaves coming down.
    "autumn": Tune(
        beats_a_minute=80,
        lead=harp,
        lead_ring=0.9,
        backing=marimba,
        pattern="0 2 3 4 1 4 3 2",
        score="""
        Am E5 - - D5 C5 - A4 -   | F  C5 - - D5 C5 - A4 -  | C  G4 - C5 D5 E5 - G5 -  |
        G  D5 - - - - - . .      | Am E5 - - G5 A5 - E5 -  | Dm F5 - - E5 D5 - A4 -   |
        Em B4 - E5 - G5 - E5 D5  | Am C5 - A4 - - - . .    | F  A5 - - G5 F5 - C5 -   |
        Dm F5 - - E5 D5 - C5 -   | Em B4 - - A4 G4 - B4 -  | Am A4 - - - - - . .""",
    ),
    # A music box.
    "snow": Tune(
        beats_a_minute=84,
        lead=bell,
        lead_ring=1.0,
        backing=bell,
        pattern="0 . 3 4 2 4",
        score="""
        F  A5 - C6 - E6 -  | G  D6 - - - B5 -   | Em G5 - B5 - D6 - | Am C6 - - - . .   |
        F  A5 - C6 B5 A5 - | C  G5 - E5 - G5 -  | Dm A5 - F5 - E5 - | G  D5 - - - . .   |
        F  A5 - C6 - E6 -  | G  D6 - - C6 B5 -  | Em B5 - G5 - E6 - | Am C6 - - B5 A5 - |
        Dm F5 - A5 - D6 -  | C  C6 - G5 - E5 -  | G  D5 - G5 - B5 - | C  C6 - - - - .""",
    ),
    # A lullaby.
    "night": Tune(
        beats_a_minute=66,
        lead=kalimba,
        lead_ring=1.2,
        backing=harp,
        pattern="0 . 2 . 4 .",
        score="""
        C  E5 - - - G4 -   | Am C5 - - D5 E5 -  | F  C5 - - - A4 -  | C  G4 - - - . .   |
        Dm A4 - - C5 D5 -  | Em E5 - - - G5 -   | F  A5 - - G5 E5 - | G  D5 - - - . .   |
        Am E5 - - D5 C5 -  | F  A4 - - - C5 -   | G  D5 - - - B4 -  | C  C5 - - - - .""",
    ),
}


def melody(tune: Tune, words: list[str], step: float) -> Iterator[tuple[float, Sound]]:
    for index, word in enumerate(words):
        if word not in "-.":
            steps = 1
            while words[index + steps : index + steps + 1] == ["-"]:
                steps += 1
            stress = 1 if index == 0 else 0.75 if index % 2 else 0.87
            yield index * step, stress * tune.lead(pitch(word), steps * step + tune.lead_ring)


def accompaniment(
    tune: Tune, chord: str, pattern: str, step: float
) -> Iterator[tuple[float, Sound]]:
    pitches = [pitch(note) for note in CHORDS[chord].split()]
    for hertz in pitches[2:]:
        yield 0, 0.08 * pad(hertz, (len(tune.pattern.split()) + 1) * step)
    for index, word in enumerate(pattern.split()):
        for finger, voice in enumerate(map(int, word.strip("."))):
            instrument, volume = (bass, 0.42) if voice < 2 else (tune.backing, 0.24)
            # A chord is rolled a little, as a hand would play it.
            yield index * step + finger * 0.015, volume * instrument(pitches[voice], 4 * step)


def perform(tune: Tune) -> Sound:
    step = 30 / tune.beats_a_minute
    steps_a_bar = len(tune.pattern.split())
    bars = tune.score.split("|")
    notes = []
    for number, bar in enumerate(bars):
        chord, *words = bar.split()
        if len(words) != steps_a_bar:
            raise ValueError(f"The bar {bar.strip()!r} needs {steps_a_bar} half beats.")
        pattern = "0234" if number == len(bars) - 1 else tune.pattern  # End on one held chord.
        for start, note in [*melody(tune, words, step), *accompaniment(tune, chord, pattern, step)]:
            notes.append((number * steps_a_bar * step + start, note))
    # Cutting at the last bar line keeps the beat as the loop comes round.
    length = round(len(bars) * steps_a_bar * step * RATE)
    return fade(reverb(mix(*notes), 2.0, 0.3)[:length], 0.005, LAST_FADE_SECONDS)


if __name__ == "__main__":
    for theme, tune in TUNES.items():
        save(f"music/{theme}", perform(tune), PEAK)
