"""The instruments behind the game's sounds and music.

A sound is an array of samples. An instrument takes a pitch in hertz and a length in seconds.
"""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]
Instrument = Callable[[float, float], Sound]

ASSETS = Path(__file__).parent.parent / "assets"
RATE = 22_050  # samples a second
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    """The hertz of a note such as "C5". There are no sharps: all is in C major or A minor."""
    letter, octave = note[0], int(note[1:])
    return 440 * 2 ** (octave - 4 + SEMITONES_FROM_A[letter] / 12)


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE)) / RATE


def fade(sound: Sound, attack: float, release: float) -> Sound:
    """Ease in and out over so many seconds, because a sudden start or stop clicks."""
    time = np.arange(len(sound)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    envelope: Sound = np.sin(ramp * np.pi / 2) ** 2
    return sound * envelope


def mix(*parts: tuple[float, Sound]) -> Sound:
    """Add up sounds, each given with the second at which it starts."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    total = np.zeros(max(first + len(sound) for first, sound in placed))
    for first, sound in placed:
        total[first : first + len(sound)] += sound
    return total


def struck(*partials: tuple[float, float, float], attack: float = 0.003) -> Instrument:
    """Something hit or plucked. A partial is (multiple of the pitch, strength, rate of decay)."""

    def play(hertz: float, seconds: float) -> Sound:
        time = clock(seconds)
        sound = np.zeros_like(time)
        for multiple, strength, decay in partials:
            if hertz * multiple < RATE / 2:  # A higher partial would fold back, out of tune.
                envelope = strength * np.exp(-decay * time / seconds)
                sound += envelope * np.sin(2 * np.pi * hertz * multiple * time)
        return fade(sound, attack, seconds / 4)

    return play


marimba = struck((1, 1, 5), (4, 0.25, 16), (9.9, 0.04, 40))
kalimba = struck((1, 1, 4.5), (2, 0.12, 8), (5.9, 0.1, 30))
woodblock = struck((1, 1, 7), (1.6, 0.4, 11), (2.7, 0.25, 16), attack=0.001)
bell = struck((1, 1, 4), (2, 0.25, 6), (3, 0.06, 9), (5.4, 0.05, 18))
harp = struck((1, 1, 4), (2, 0.4, 6), (3, 0.18, 9), (4, 0.08, 13), (5, 0.03, 18), attack=0.006)
# The overtones let a small speaker suggest a note too low for it.
bass = struck((1, 1, 2.5), (2, 0.45, 4), (3, 0.16, 6), attack=0.015)


def tone(hertz: Sound, *harmonics: float) -> Sound:
    """A steady voice that follows a pitch given for every sample."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return mix(*((0, strength * np.sin(n * phase)) for n, strength in enumerate(harmonics, 1)))


def breath(hertz: float, seconds: float, octaves: float = 0.6) -> Sound:
    """Noise in a band about a pitch, swelling and dying away."""
    noise = np.random.default_rng(round(hertz)).normal(size=len(clock(seconds)))
    distance = np.log2(np.maximum(np.fft.rfftfreq(len(noise), 1 / RATE), 1) / hertz)
    band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-((distance / octaves) ** 2)), len(noise))
    return fade(band / np.abs(band).max(), seconds * 0.3, seconds * 0.7)


def flute(hertz: float, seconds: float) -> Sound:
    time = clock(seconds)
    vibrato = 1 + 0.004 * np.minimum(time / 0.5, 1) * np.sin(2 * np.pi * 5 * time)
    sound = tone(hertz * vibrato, 0.6, 0.1, 0.04) + 0.04 * breath(2 * hertz, seconds)
    return fade(sound * np.exp(-0.5 * time), 0.05, seconds * 0.35)


def pad(hertz: float, seconds: float) -> Sound:
    """Two voices slightly apart, whose slow beating sounds warm."""
    steady = np.full_like(clock(seconds), hertz)
    sound = tone(steady * 0.999, 0.6, 0.15, 0.05) + tone(steady * 1.002, 0.3, 0.1)
    return fade(sound, seconds * 0.3, seconds * 0.4)


def slide(start: str, end: str, seconds: float, wobble: float = 0) -> Sound:
    """A rubbery glide from one note to another. With wobble, it is a spring."""
    time = clock(seconds)
    progress = time / seconds
    hertz = pitch(end) * (pitch(start) / pitch(end)) ** np.exp(-6 * progress)
    hertz *= 1 + wobble * np.sin(2 * np.pi * 18 * time)
    return fade(tone(hertz, 1, 0.2, 0.05) * np.exp(-2.5 * progress), 0.004, seconds / 3)


def reverb(sound: Sound, seconds: float, wet: float) -> Sound:
    """Put a sound among trees: convolve it with dying noise, which is a crowd of echoes."""
    echoes = breath(900, seconds, octaves=2.5) * np.exp(-10 * clock(seconds) / seconds)
    echoes *= wet / np.linalg.norm(echoes)
    size = len(sound) + len(echoes)
    tail = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echoes, size), size)
    return mix((0, sound), (0, tail))


def save(name: str, sound: Sound, peak: float) -> None:
    """Write assets/NAME.wav, with its loudest sample at `peak` of full scale."""
    sound = fade(sound, 0.001, 0.01)
    samples = np.round(sound / np.abs(sound).max() * peak * 32767).astype("<i2")
    with wave.open(str(ASSETS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    print(f"assets/{name}.wav")
