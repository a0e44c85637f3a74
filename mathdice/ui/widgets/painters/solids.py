"""The geometry of dice: x goes right, y down and z towards the eye. A die's box is 100 wide."""

from functools import cache, lru_cache
from itertools import combinations, product
from math import cos, dist, hypot, pi, sin, sqrt
from typing import NamedTuple

from mathdice.engine.dice import DieKind, Shape

Vector = tuple[float, float, float]
Frame = tuple[Vector, Vector, Vector]


class Side(NamedTuple):
    corners: tuple[int, ...]  # places in the solid's corners, in order round the side
    middle: Vector  # where its mark goes
    frame: Frame  # unit vectors: its mark's right and down, and the outward normal


class Solid(NamedTuple):
    corners: list[Vector]
    sides: list[Side]  # in opposite pairs; the first faces the eye, upright


def seen_from(frame: Frame, v: Vector) -> Vector:
    (a, b, c), (d, e, f), (g, h, i), (x, y, z) = *frame, v
    return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z


def turning(axis: Vector, angle: float) -> Frame:
    (x, y, z), c, s = _unit(axis), cos(angle), sin(angle)
    k = 1 - c
    return (
        (c + x * x * k, x * y * k - z * s, x * z * k + y * s),
        (y * x * k + z * s, c + y * y * k, y * z * k - x * s),
        (z * x * k - y * s, z * y * k + x * s, c + z * z * k),
    )


def _unit(v: Vector) -> Vector:
    length = hypot(*v) or 1
    return v[0] / length, v[1] / length, v[2] / length


def _step(a: Vector, b: Vector) -> Vector:
    return b[0] - a[0], b[1] - a[1], b[2] - a[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _mean(points: list[Vector]) -> Vector:
    x, y, z = (sum(values) / len(points) for values in zip(*points, strict=True))
    return x, y, z


def _side(corners: list[Vector], ring: tuple[int, ...], square: bool) -> Side:
    """A mark's head points at the first corner or, on a square, at the first edge."""
    points = [corners[at] for at in ring]
    middle = _mean(points)
    if len(ring) == 4 and not square:  # a kite has more room nearer its long point
        middle = _mean([points[0], *[middle] * 8])
    down = _unit(_step(_mean(points[:2]) if square else points[0], middle))
    out = _unit(_cross(_step(points[0], points[1]), _step(points[0], points[2])))
    if dist(out, middle) > dist(_step(out, (0, 0, 0)), middle):
        out = _step(out, (0, 0, 0))
    return Side(ring, middle, (_cross(down, out), down, out))


def _net(shape: Shape) -> tuple[list[Vector], list[tuple[int, ...]]]:
    corners: list[Vector] = []
    if shape is Shape.TEN:
        zigzag = (1 - cos(pi / 5)) / (1 + cos(pi / 5))  # at which each kite is flat
        corners += [
            (57 * cos(at * pi / 5), 57 * sin(at * pi / 5), 57 * zigzag * (-1) ** at)
            for at in range(10)
        ]
        corners += [(0, 0, -57), (0, 0, 57)]
        return corners, [(10 + at % 2, (at - 1) % 10, at, (at + 1) % 10) for at in range(10)]
    if shape is Shape.TWENTY:
        half_edge, golden = 29, (1 + sqrt(5)) / 2
        for a, b in product((half_edge, -half_edge), (half_edge * golden, -half_edge * golden)):
            corners += [(0, a, b), (a, b, 0), (b, 0, a)]
        return corners, [
            ring
            for ring in combinations(range(12), 3)
            if all(dist(corners[a], corners[b]) < 2.1 * half_edge for a, b in combinations(ring, 2))
        ]
    corners += [(x, y, z) for x, y, z in product((-50, 50), repeat=3)]
    return corners, [
        (0, 1, 3, 2), (4, 5, 7, 6), (0, 1, 5, 4), (2, 3, 7, 6), (0, 2, 6, 4), (1, 3, 7, 5),
    ]  # fmt: skip


def is_cube(shape: Shape) -> bool:
    return shape in (Shape.PIPS, Shape.NUMBERED)


@cache
def solid(shape: Shape) -> Solid:
    corners, rings = _net(shape)
    top = _side(corners, rings[0], is_cube(shape))
    corners = [seen_from(top.frame, corner) for corner in corners]
    left = [_side(corners, ring, is_cube(shape)) for ring in rings]
    sides: list[Side] = []
    while left:
        sides.append(left.pop(0))
        sides.append(max(left, key=lambda side: dist(side.frame[2], sides[-1].frame[2])))
        left.remove(sides[-1])
    return Solid(corners, sides)


@lru_cache(maxsize=128)
def numbering(kind: DieKind, face: int) -> tuple[int, ...]:
    """The number on each side, with `face` on top. The lowest is opposite the highest."""
    faces, pairs = kind.faces, len(solid(kind.shape).sides) // 2
    top = faces.index(face) if face in faces else 0
    if len(faces) <= pairs:  # each number twice, opposite itself
        numbers = [faces[(top + at // 2) % len(faces)] for at in range(2 * pairs)]
    else:
        half, low = (len(faces) + 1) // 2, min(top, len(faces) - 1 - top)
        numbers = [faces[top], faces[-1 - top]]
        for pair in range(1, pairs):
            at = (low + pair * max(half // pairs, 1)) % half
            numbers += sorted((faces[at], faces[-1 - at]), reverse=pair % 2 == 1)
    return (face, *numbers[1:])
