"""Then and now: a line across the seas, and a bar of facts by heart. For screen and paper."""

from PySide6.QtGui import QColor, QPainter

from mathdice.i18n import N_, _
from mathdice.learning.islands import BY_SEA, ISLANDS, ROUTE
from mathdice.learning.recall import FACTS
from mathdice.progress.summary import FINISHED
from mathdice.reports import wording
from mathdice.reports.growth import ROUTE_SEAS, Growth, first_place
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import alert, fill, mixed, picture, ring, stroke
from mathdice.ui.painting.text import CENTRE, LEFT, RIGHT, WRAP, width_of, write
from mathdice.ui.painting.theme import look, territory
from mathdice.ui.widgets.painters.panels import Panel

_YEARS = {
    # Translators: the school year of children who learn sums to 10, to 20, to 100 and to 1000.
    "to-10": N_("Year 1"),
    "to-20": N_("Years 1–2"),
    "to-100": N_("Year 2"),
    "beyond": N_("Year 3"),
}
_GRADES = {
    "to-10": N_("Grade 1"),
    "to-20": N_("Grades 1–2"),
    "to-100": N_("Grade 2"),
    "beyond": N_("Grade 3"),
}
_WITH_GRADES = {"US", "CA", "PR", "PH", "ZA", "KE", "JM", "LK", "ZW", "ZM"}
_WIDTHS = (5, 6, 7, 5)  # of the seas; the last has few islands, but needs room for its heading
_SEA_GAP = 3
LEAST, ROOMY, TALL = 44, 130, 190  # a panel's height: bare, with headings, and with pictures too


def year_of(sea: str) -> str:
    """Empty for the deep, which belongs to none."""
    years = _GRADES if territory() in _WITH_GRADES else _YEARS
    return _(years[sea]) if sea in years else ""


def _seas(box: Box) -> list[Box]:
    rest, step = box.copy(), (box.width() + _SEA_GAP) / sum(_WIDTHS)
    return [rest.cut_left(step * width - _SEA_GAP, _SEA_GAP) for width in _WIDTHS]


def _x_of(box: Box, place: int) -> float:
    for sea, cell in zip(ROUTE_SEAS, _seas(box), strict=True):
        stops = len(BY_SEA[sea.key]) + (sea == ROUTE_SEAS[-1])  # the last has the finish too
        if (stop := place - first_place(sea)) < stops:
            return cell.left() + cell.width() * (stop + 0.5) / stops
    raise ValueError(place)


def sea_bands(painter: QPainter, box: Box) -> None:
    for at, cell in enumerate(_seas(box)):
        painter.fillRect(cell, QColor(look.colours.note if at % 2 else look.colours.page))
        if look.colours.outline and at:
            painter.fillRect(cell.cut_left(1), QColor(look.colours.line))


def sea_heads(painter: QPainter, box: Box, years: bool = True) -> None:
    for sea, cell in zip(ROUTE_SEAS, _seas(box), strict=True):
        if years:
            foot = cell.cut_bottom(cell.height() * 0.46)
            write(painter, foot, year_of(sea.key), 11, look.colours.soft)
        write(painter, cell, _("To {most}", most=sea.most), 13, flags=CENTRE | WRAP, bold=years)


def _then_mark(painter: QPainter, box: Box) -> None:
    fill(painter, box, look.colours.card, box.width())
    ring(painter, box, look.colours.soft, box.width() / 7, box.width())


def _now_mark(painter: QPainter, box: Box, stuck: bool = False) -> None:
    if stuck:
        alert(painter, box)
    else:
        fill(painter, box, look.colours.good, box.width())


def track(painter: QPainter, box: Box, growth: Growth, size: float, stuck: bool = False) -> None:
    """`size` is that of its marks."""
    colours, y = look.colours, box.center().y()
    then, now = _x_of(box, growth.then), _x_of(box, growth.now)
    if growth.islands:
        colour, width = (colours.good, 0.45) if growth.islands > 0 else (colours.soft, 0.12)
        stroke(painter, (then, y, now, y), colour, size * width)
        _then_mark(painter, around(then, y, size))
    _now_mark(painter, around(now, y, size), stuck)


def note_of(growth: Growth) -> str:
    """Why a child's line is short, or what their teacher should know."""
    if not growth.played:
        return _("has not played")
    if growth.stuck_on:
        return _("finds {sum} hard", sum=ISLANDS[growth.stuck_on].example)
    return _("finding their level") if growth.finding_level else ""


def noted_track(painter: QPainter, box: Box, growth: Growth, size: float) -> None:
    """A row of the class's page. The note goes on the side that has more room."""
    stuck = growth.played and bool(growth.stuck_on)
    track(painter, box, growth, size, stuck)
    left, right = sorted(_x_of(box, place) for place in (growth.then, growth.now))
    before = Box(box.left(), box.top(), left - size - box.left(), box.height())
    after = Box(right + size, box.top(), box.right() - right - size, box.height())
    room, side = (after, LEFT) if after.width() >= before.width() else (before, RIGHT)
    colour = look.colours.minus if stuck else look.colours.soft
    write(painter, room, note_of(growth), 12, colour, side | WRAP)


def _pale_green() -> QColor:
    return mixed(QColor(look.colours.card), QColor(look.colours.good), 0.42)


def facts_bar(painter: QPainter, box: Box, growth: Growth) -> None:
    round_end, learnt = box.height(), max(growth.learnt, 0)
    fill(painter, box, look.colours.sand, round_end)
    parts = [(growth.by_heart, QColor(look.colours.good))] if learnt else []
    for facts, colour in (*parts, (growth.by_heart - learnt, _pale_green())):
        if facts:
            fill(painter, box.copy().cut_left(box.width() * facts / len(FACTS)), colour, round_end)


def _fact_squares(painter: QPainter, box: Box, growth: Growth) -> None:
    """One for each fact, filled from the left as the bar is."""
    known = growth.by_heart - max(growth.learnt, 0)
    rows = 10 if box.width() > box.height() else 20
    columns, pale = len(FACTS) // rows, _pale_green()
    side = min(box.width() / columns, box.height() / rows)
    top = box.center().y() - side * rows / 2
    for at in range(len(FACTS)):
        colour = (
            pale if at < known else look.colours.good if at < growth.by_heart else look.colours.sand
        )
        square = Box(box.left() + at // rows * side, top + at % rows * side, side, side)
        painter.fillRect(square.inset(side / 10), QColor(colour))


def counted_facts(painter: QPainter, box: Box, growth: Growth) -> None:
    """A row of the class's page: the facts by heart, their bar, and how many were learnt."""
    colours, room = look.colours, width_of("+200", 13, bold=True) + 2
    write(painter, box.cut_left(room * 0.75, 6), str(growth.by_heart), 13, colours.soft, RIGHT)
    gain, colour = box.cut_right(room, 2), colours.good if growth.learnt > 0 else colours.minus
    if growth.learnt:
        write(painter, gain, wording.signed(growth.learnt), 13, colour, RIGHT, bold=True)
    facts_bar(painter, box.middle(box.width(), 10), growth)


def key(painter: QPainter, box: Box) -> None:
    def mark(words: str) -> Box:
        place = box.cut_left(11, 4).middle(11)
        cell = box.cut_left(width_of(words, 11) + 2, 14)
        write(painter, cell, words, 11, look.colours.soft, LEFT)
        return place

    _then_mark(painter, mark(_("Then")))
    _now_mark(painter, mark(_("Now")))
    _now_mark(painter, mark(_("Needs help")), stuck=True)
    fill(painter, mark(_("Facts by heart")), _pale_green(), 3)
    fill(painter, mark(_("Newly learnt")), look.colours.good, 3)


def _landmarks(painter: QPainter, box: Box, growth: Growth) -> None:
    """Where there is room for only one, it is the later."""
    then, now = _x_of(box, growth.then), _x_of(box, growth.now)
    side = min(box.height(), 190, max(abs(now - then), 48) if growth.islands else 190)
    crowded = abs(now - then) < side * 0.55
    for place in [growth.now] if crowded else [growth.then, growth.now]:
        x = min(max(_x_of(box, place), box.left() + side / 2), box.right() - side / 2)
        island = ISLANDS[ROUTE[min(place, FINISHED - 1)]]
        cell = around(x, box.bottom() - side / 2, side)
        picture(painter, cell, island.picture, 1 if place == growth.now else 0.5)


def _figure(
    painter: QPainter, box: Box, figure: wording.Figure, gained: bool, height: float
) -> None:
    """Write it above and below, and leave in the box the room between."""
    colours, roomy = look.colours, height >= ROOMY
    if roomy:
        write(painter, box.cut_top(17, 2), figure.title, 13, colours.soft, LEFT)
        foot = box.cut_bottom(34 if box.width() < 560 or height >= TALL else 20, 3)
        write(painter, foot, figure.detail, 14, flags=LEFT | WRAP)
    colour, size = colours.good if gained else colours.ink, 22 if roomy else 16
    write(painter, box.cut_top(size * 1.35, 2), figure.value, size, colour, LEFT, bold=True)


def panel(growth: Growth, years: bool = True) -> Panel:
    """One child's. The taller its box, the more it shows."""

    def draw(painter: QPainter, box: Box) -> None:
        height, roomy = box.height(), box.height() >= ROOMY
        inside = box.copy()
        facts = inside.cut_right(inside.width() * (0.27 if roomy else 0.34), 20)
        _figure(painter, inside, wording.then_and_now(growth), growth.islands > 0, height)
        _figure(painter, facts, wording.facts_by_heart(growth), growth.learnt > 0, height)
        sea_bands(painter, inside)
        if roomy:
            two_lines = years or inside.width() < 400
            sea_heads(painter, inside.cut_top(32 if two_lines else 20), years)
        if height >= TALL:
            _fact_squares(painter, facts, growth)
            _landmarks(painter, inside.cut_top(inside.height() - 24), growth)
        elif roomy:
            facts_bar(painter, facts.middle(facts.width(), 18), growth)
        else:
            write(painter, facts, _("Facts by heart"), 12, look.colours.soft, LEFT)
        track(painter, inside, growth, min(inside.height() - 4, 17))

    return Panel(" ".join(wording.growth_lines(growth)), draw)
