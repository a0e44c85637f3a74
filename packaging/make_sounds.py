"""Synthesise the sound effects: python packaging/make_sounds.py rewrites assets/sounds/."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22_050
FULL_SCALE = 32_767
ATTACK = 0.002  # Seconds. A note that starts at full strength clicks.

# A timbre lists overtones as (multiple of the pitch, strength, how fast it dies away).
Timbre = tuple[tuple[float, float, float], ...]
WOOD: Timbre = ((1, 1, 6), (1.47, 0.7, 7), (2.09, 0.5, 9), (2.93, 0.3, 11), (4.2, 0.15, 14))
CHIME: Timbre = ((1, 1, 4), (2, 0.2, 6), (3, 0.06, 9))
WATER: Timbre = ((1, 1, 4),)
MARIMBA: Timbre = ((1, 1, 4), (4, 0.25, 14), (9.2, 0.04, 30))

C5, E5, G5, A5, C6 = 523.25, 659.26, 783.99, 880.0, 1046.5


class Note(NamedTuple):
    start: float  # seconds
    pitch: float  # hertz
    length: float  # seconds
    strength: float = 1


# Two dice bounce out of step, ever more softly.
CLATTER = [
    Note(start, pitch, 0.06, 1 - 1.5 * start)
    for pitch, starts in ((560, (0, 0.15, 0.28, 0.38, 0.46)), (730, (0.05, 0.19, 0.33, 0.44, 0.52)))
    for start in starts
] + [Note(0.54, 640, 0.06, 0.12)]

TUNE = [
    Note(0, C5, 0.4),
    Note(0.13, E5, 0.4),
    Note(0.26, G5, 0.4),
    Note(0.45, A5, 0.3),
    Note(0.58, G5, 0.3),
    Note(0.72, C6, 0.7),
    Note(0.72, E5, 0.7, 0.5),
]

# Many small bubbles, which swell and die away.
SWISH = [
    Note(at * 0.012, 350 + at * 277 % 640, 0.05, math.sin(math.pi * (at + 1) / 38))
    for at in range(36)
]
SPLASH = (G5, C6, 2 * E5, 2 * G5)
MAJOR = (0, 2, 4, 5, 7, 9, 11)  # semitones

# Each sound's timbre, notes and peak as a share of full scale.
SOUNDS = {
    "roll": (WOOD, CLATTER, 0.28),
    "pick": (WOOD, [Note(0, 820, 0.05)], 0.16),
    "right": (CHIME, [Note(0, G5, 0.3, 0.8), Note(0.11, C6, 0.4)], 0.2),
    "win": (MARIMBA, TUNE, 0.28),
    "sail": (WATER, SWISH, 0.1),
    "catch": (CHIME, [Note(at * 0.06, pitch, 0.3) for at, pitch in enumerate(SPLASH)], 0.2),
    "miss": (WATER, [Note(0, 330, 0.16), Note(0.14, 392, 0.22, 0.8)], 0.14),  # it asks, and rises
    "land": (MARIMBA, [Note(0, G5 / 2, 0.3), Note(0.16, C5, 0.6), Note(0.16, E5, 0.6, 0.6)], 0.24),
    # A major scale from middle C, one note for each number on the line to 20.
    **{
        f"note-{at}": (MARIMBA, [Note(0, C5 / 2 * 2 ** (at // 7 + MAJOR[at % 7] / 12), 0.16)], 0.14)
        for at in range(21)
    },
}


def strike(timbre: Timbre, note: Note, time: float) -> float:
    """The note's level, `time` seconds after it is struck."""
    age = time / note.length
    if not 0 < age < 1:
        return 0
    envelope = min(1, time / ATTACK) * (1 - age**4)
    return (note.strength * envelope) * sum(
        strength * math.exp(-decay * age) * math.sin(math.tau * note.pitch * multiple * time)
        for multiple, strength, decay in timbre
        if note.pitch * multiple < RATE / 2  # or it would come out as some other pitch
    )


def mix(timbre: Timbre, notes: list[Note], peak: float) -> list[int]:
    """The notes played together, as 16-bit samples."""
    count = round(RATE * max(note.start + note.length for note in notes))
    levels = [sum(strike(timbre, n, i / RATE - n.start) for n in notes) for i in range(count)]
    gain = peak * FULL_SCALE / max(map(abs, levels))
    return [round(level * gain) for level in levels]


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, recipe in SOUNDS.items():
        samples = mix(*recipe)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    write_sounds(Path(__file__).resolve().parents[1] / "assets" / "sounds")
