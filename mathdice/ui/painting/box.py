"""A rectangle that screens and pages are laid out with, by cutting pieces off it."""

from PySide6.QtCore import QRectF


class Box(QRectF):
    def copy(self) -> "Box":
        return Box(self)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.adjusted(across, down, -across, -down))

    def shifted(self, across: float, down: float) -> "Box":
        return Box(self.translated(across, down))

    def mirrored_in(self, whole: QRectF) -> "Box":
        return self.shifted(whole.left() + whole.right() - self.left() - self.right(), 0)

    def middle(self, width: float, height: float | None = None) -> "Box":
        return around(self.center().x(), self.center().y(), width, height)

    def square(self) -> "Box":
        return self.middle(min(self.width(), self.height()))

    def cut_top(self, height: float, gap: float = 0) -> "Box":
        piece = Box(self.x(), self.y(), self.width(), height)
        self.setTop(piece.bottom() + gap)
        return piece

    def cut_bottom(self, height: float, gap: float = 0) -> "Box":
        piece = Box(self.x(), self.bottom() - height, self.width(), height)
        self.setBottom(piece.top() - gap)
        return piece

    def cut_left(self, width: float, gap: float = 0) -> "Box":
        piece = Box(self.x(), self.y(), width, self.height())
        self.setLeft(piece.right() + gap)
        return piece

    def cut_right(self, width: float, gap: float = 0) -> "Box":
        piece = Box(self.right() - width, self.y(), width, self.height())
        self.setRight(piece.left() - gap)
        return piece

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, in reading order."""
        width = (self.width() + gap) / max(columns, 1)
        height = (self.height() + gap) / max(rows, 1)
        return [
            Box(self.x() + column * width, self.y() + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def grid_for(self, count: int, columns: int, gap: float = 0) -> list["Box"]:
        """A grid with as many rows as that many things need."""
        return self.grid(columns, -(-count // columns), gap)

    def row(self, count: int, widest: float, gap: float = 0) -> list["Box"]:
        """Cells side by side in the middle, as wide as there is room for."""
        width = min(self.width(), count * (widest + gap) - gap)
        return self.middle(width, self.height()).grid(count, 1, gap)


def around(x: float, y: float, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(x - width / 2, y - height / 2, width, height)
