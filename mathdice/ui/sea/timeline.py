"""When things happen on the water. Play never waits for any of it."""

from typing import NamedTuple

from mathdice.learning.prizes.fish import Catch
from mathdice.learning.trips.shoals import Shoal
from mathdice.play.steering import Bearings
from mathdice.ui.painting import look

AWAKE_SECONDS = 9  # that the scenery moves for, after an input


class Span(NamedTuple):
    start: float = 0
    end: float = 0

    def part(self, now: float) -> float:
        """How far through it is, from 0 to 1."""
        if now >= self.end:
            return 1
        return max(now - self.start, 0) / (self.end - self.start) if now > self.start else 0

    def eased(self, now: float) -> float:
        part = self.part(now)
        return part * part * (3 - 2 * part)

    def holds(self, now: float) -> bool:
        return self.start <= now < self.end


class Leg(NamedTuple):
    start: float
    end: float
    span: Span = Span()
    in_fog: bool = False
    answered: bool = False  # the child's sum sailed it, and not a new turn


class Timeline:
    """Tell it each change, `advance` it, and read off where things are."""

    def __init__(self, bearings: Bearings) -> None:
        self.now = self.sway = self._awake_until = 0.0  # `sway` is the scenery's own time
        self.bearings = bearings
        self.legs = [Leg(bearings.boat, bearings.boat)]
        self.facing = bearings.heading or 1
        self.turning = self.gliding = self.rising = self.misting = Span()
        self.leaving = self.leaping = self.cheering = self.wobbling = self.landing = Span()
        self._glided_from = (float(bearings.line[0]), float(bearings.line[-1]))
        self.last_shoal: Shoal | None = None  # it stays until the boat has arrived
        self.last_fog = (0, 0)
        self.leaper: Catch | None = None
        self.landed = False

    def _span(self, seconds: float, start: float = 0) -> Span:
        start = max(start, self.now)
        return Span(self.now, self.now) if look.less_motion else Span(start, start + seconds)

    def stir(self) -> None:
        self._awake_until = self._span(AWAKE_SECONDS).end

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.sway += seconds * min(max(self._awake_until - self.now, 0) / 1.5, 1)
        self.legs = [leg for leg in self.legs[:-1] if leg.span.end > self.now] + self.legs[-1:]
        leg = self.leg
        wanted = self.bearings.heading if self.moored else leg.end - leg.start
        wanted = 1 if self.landed and self.moored else wanted
        if wanted * self.facing < 0:
            self.facing, self.turning = -self.facing, self._span(0.22)

    @property
    def awake(self) -> bool:
        return self.now < self._awake_until

    @property
    def busy(self) -> bool:
        """More than the scenery is moving."""
        spans = (self.turning, self.gliding, self.rising, self.misting, self.leaving, self.leaping)
        more = (self.cheering, self.wobbling, self.landing, self.legs[-1].span)
        return any(self.now < span.end for span in (*spans, *more))

    @property
    def leg(self) -> Leg:
        return self.legs[0]

    @property
    def moored(self) -> bool:
        return self.now >= self.legs[-1].span.end

    @property
    def boat(self) -> float:
        leg = self.leg
        return leg.start + (leg.end - leg.start) * leg.span.eased(self.now)

    @property
    def ends(self) -> tuple[float, float]:
        """Of the line."""
        (low, high), line = self._glided_from, self.bearings.line
        part = self.gliding.eased(self.now)
        return low + (line[0] - low) * part, high + (line[-1] - high) * part

    def show(self, bearings: Bearings, answered: bool) -> None:
        before = self.bearings
        if bearings.lost_at is not None and bearings[1:4] != before[1:4]:
            self._sail(bearings.lost_at, answered=answered)
            self._sail(bearings.boat, in_fog=True)
            self.misting = self._span(0.3, self.legs[-1].span.start)
            self.last_fog = (bearings.lost_at, bearings.boat)
        elif bearings.lost_at is None:
            self._sail(bearings.boat, answered=answered)
            if before.lost_at is not None:
                self.misting = self._span(0.6)
        arrival = max((leg.span.end for leg in self.legs if leg.answered), default=0)
        if bearings.line != before.line:
            self._glided_from, self.gliding = self.ends, self._span(0.3, arrival)
        if bearings.shoal != before.shoal:
            if before.shoal:
                self.last_shoal, self.leaving = before.shoal, self._span(0.1, arrival)
            self.rising = self._span(0.18, max(arrival, self.leaving.end, self.gliding.end))
        self.bearings = bearings
        self.advance(0)

    def _sail(self, end: int, in_fog: bool = False, answered: bool = False) -> None:
        last = self.legs[-1]
        if end == last.end:
            return
        far = abs(end - last.end)
        seconds = 0.9 if in_fog else min(0.36 + 0.04 * far, 0.62) if answered else 0.5
        if answered and not self.moored:  # a quick child is not left behind
            self.legs, last = [], Leg(self.boat, self.boat)
        span = self._span(seconds, max(last.span.end, self.leaping.end if in_fog else 0))
        self.legs.append(Leg(last.end, end, span, in_fog, answered))

    def cheer(self, fish: Catch | None) -> None:
        """For a right answer, once the boat has been told where to go."""
        arrival = self.legs[-1].span.end
        self.cheering = self._span(0.9, arrival - 0.2)
        if fish:
            self.leaper, self.leaping = fish, self._span(0.85, arrival - 0.05)

    def wobble(self) -> None:
        self.wobbling = self._span(0.6)

    def land(self) -> None:
        if not self.landed:
            self.landed, self.landing = True, self._span(1, self.legs[-1].span.end + 0.15)
