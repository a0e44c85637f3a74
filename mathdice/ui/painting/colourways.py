"""One drawing in many colours: its key colours are swapped as it is loaded."""

from collections.abc import Iterable

# Main, dark and light. What is to change colour is drawn in purple.
PAINTS = {
    "purple": ("#A070E8", "#7A4CC8", "#DCC8FA"),
    "red": ("#F0524F", "#C4333B", "#FFC4BC"),
    "orange": ("#FF9A36", "#DE6A1C", "#FFE0B5"),
    "yellow": ("#FFD23F", "#E89C18", "#FFF3B8"),
    "green": ("#3DA648", "#237A3C", "#CDF0A0"),
    "turquoise": ("#45DCC4", "#12998F", "#CCF8EE"),
    "blue": ("#4C9BF5", "#2560C0", "#C4E4FF"),
    "pink": ("#FF86B4", "#E04C8A", "#FFDCE9"),
    "brown": ("#AD7240", "#784822", "#F2D6B0"),
    "grey": ("#9DA9BF", "#6B7892", "#E4E9F2"),
    "black": ("#535D78", "#363E56", "#D5DAE6"),
    "white": ("#FFFDF8", "#C5CCDE", "#FCE6DC"),
}
# Skin, its shadow and hair. People are drawn in tan.
SKINS = {
    "tan": ("#D9A070", "#BF8252", "#4A2C1A"),
    "fair": ("#FFD9BC", "#F0B792", "#C8702A"),
    "golden": ("#F3C594", "#DDA670", "#2B2B3A"),
    "dark": ("#9C6440", "#804C2E", "#261C1C"),
}


def recoloured(drawing: str, colourways: Iterable[str]) -> str:
    """The text of an SVG file with a paint, a skin or one of each swapped in."""
    for name in colourways:
        keys, colours = (
            (SKINS["tan"], SKINS[name]) if name in SKINS else (PAINTS["purple"], PAINTS[name])
        )
        for key, colour in zip(keys, colours, strict=True):
            drawing = drawing.replace(key, colour)
    return drawing
