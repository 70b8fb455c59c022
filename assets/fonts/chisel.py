"""Draws Chisel, the capitals and figures that go with the logo. `scripts/font` runs it.

It makes two fonts with the same spacing. `chisel.ttf` is the letters, and `chisel-rim.ttf` is the
same letters grown fatter, to lie behind them as a dark outline.
"""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from shapely.geometry import LineString
from shapely.geometry.polygon import orient
from shapely.ops import unary_union

# The middle lines of each letter's strokes, in a box 60 wide and 90 high. A bar parts two strokes.
RING = "16,0 0,16 0,74 16,90 44,90 60,74 60,16 44,0 16,0 0,16"
WIDE = {
    "A": "0,0 0,70 20,90 40,90 60,70 60,0 | 0,34 60,34",
    "B": "0,47 38,47 54,60 54,77 40,90 0,90 0,0 45,0 60,13 60,33 42,47",
    "C": "60,72 60,76 45,90 16,90 0,74 0,16 16,0 45,0 60,14 60,18",
    "D": "0,45 0,90 38,90 60,68 60,22 38,0 0,0 0,45",
    "E": "58,90 2,90 2,0 58,0 | 2,46 44,46",
    "F": "58,90 2,90 2,0 | 2,44 44,44",
    "G": "56,90 16,90 0,74 0,16 16,0 60,0 60,42 34,42",
    "H": "0,0 0,90 | 60,0 60,90 | 0,46 60,46",
    "J": "28,90 58,90 58,16 42,0 16,0 2,14 2,22",
    "K": "0,0 0,90 | 56,90 56,76 28,46 0,46 | 28,46 60,14 60,0",
    "L": "4,90 4,0 58,0",
    "M": "-2,0 -2,90 6,90 30,50 54,90 62,90 62,0",
    "N": "0,0 0,90 8,90 52,0 60,0 60,90",
    "O": RING,
    "P": "0,0 0,90 44,90 60,76 60,50 44,36 0,36",
    "Q": RING + " | 36,22 58,-6",
    "R": "0,0 0,90 43,90 58,76 58,54 43,40 0,40 | 32,40 60,10 60,0",
    "S": "56,90 15,90 0,76 0,59 14,46 46,46 60,32 60,14 45,0 2,0",
    "T": "0,90 60,90 | 30,90 30,0",
    "U": "0,90 0,16 16,0 44,0 60,16 60,90",
    "V": "0,90 0,44 26,0 34,0 60,44 60,90",
    "W": "-2,90 -2,0 6,0 30,40 54,0 62,0 62,90",
    "X": "0,90 0,78 60,12 60,0 | 60,90 60,78 0,12 0,0",
    "Y": "0,90 0,68 30,38 60,68 60,90 | 30,38 30,0",
    "Z": "2,90 58,90 58,74 2,16 2,0 58,0",
    "0": "17,0 3,14 3,76 17,90 43,90 57,76 57,14 43,0 17,0 3,14",
    "1": "10,72 28,90 34,90 34,0 | 10,0 56,0",
    "2": "2,75 16,90 44,90 58,76 58,60 2,18 2,0 58,0",
    "3": "4,90 43,90 57,77 57,60 43,47 22,47 | 43,47 58,33 58,14 44,0 2,0",
    "4": "46,0 46,90 38,90 0,36 0,26 60,26",
    "5": "56,90 4,90 4,52 44,52 58,38 58,14 44,0 2,0",
    "6": "50,90 18,90 2,74 2,14 16,0 44,0 58,14 58,38 44,52 2,52",
    "7": "2,90 58,90 58,74 24,14 24,0",
    "8": "17,47 5,59 5,77 18,90 42,90 55,77 55,59 43,47 17,47 2,33 2,14 16,0 44,0 58,14 58,33 43,47",
    "9": "10,0 42,0 58,16 58,76 44,90 16,90 2,76 2,52 16,38 58,38",
    "?": "2,75 16,90 44,90 58,76 58,62 30,42 30,34 | 30,0 30,1",
    "+": "4,42 56,42 | 30,16 30,68",
    "×": "8,14 52,62 | 8,62 52,14",
    "-–": "10,42 50,42",
    "/": "10,0 50,90",
}
NARROW = {
    " ": "",
    "I": "0,0 0,90",
    ".": "0,0 0,1",
    ",": "0,4 0,-2 -5,-14",
    ":": "0,0 0,1 | 0,56 0,57",
    "!": "0,90 0,36 | 0,0 0,1",
    "'’": "0,90 0,68",
}
# What a character with no strokes is drawn as. It is wider than any other, so that a test can tell.
MISSING = "0,45 0,90 120,90 120,0 0,0 0,45 | 0,0 120,90"
# `src/gui/kit/text.rs` has the two advances too, as shares of the em.
EM, WIDE_ADVANCE, NARROW_ADVANCE = 160, 96, 40
STROKE, RIM = 21, 17
SCALE = 8


def outline(strokes, left, rim):
    lines = [
        LineString([[int(number) for number in point.split(",")] for point in stroke.split()])
        for stroke in strokes.split("|")
        if stroke
    ]
    letter = unary_union([line.buffer(STROKE / 2, cap_style=3, join_style=2, mitre_limit=1.5) for line in lines])
    letter = letter.buffer(rim, join_style=3 if rim == 0 else 1, resolution=2).simplify(0.1)
    pen = TTGlyphPen(None)
    for part in getattr(letter, "geoms", [letter]) if lines else []:
        # TrueType fills what a contour goes clockwise round.
        part = orient(part, -1)
        for contour in [part.exterior, *part.interiors]:
            first, *others = [(round((x + left) * SCALE), round((y + STROKE / 2) * SCALE)) for x, y in contour.coords[:-1]]
            pen.moveTo(first)
            for point in others:
                pen.lineTo(point)
            pen.closePath()
    return pen.glyph()


def write(family, rim):
    glyphs, advances, characters = {".notdef": outline(MISSING, 18, rim)}, {".notdef": EM}, {}
    for table, advance, width in [(WIDE, WIDE_ADVANCE, 60), (NARROW, NARROW_ADVANCE, 0)]:
        for signs, strokes in table.items():
            name = f"uni{ord(signs[0]):04X}"
            glyphs[name], advances[name] = outline(strokes, (advance - width) / 2, rim), advance
            characters.update({ord(sign): name for sign in signs + signs.lower()})
    font = FontBuilder(EM * SCALE)
    # The same bytes every time.
    font.updateHead(created=0, modified=0)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(characters)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (advances[name] * SCALE, getattr(glyphs[name], "xMin", 0)) for name in glyphs})
    # The capitals sit in the middle of a line.
    margin = round((EM - 90 - STROKE) / 2 * SCALE)
    font.setupHorizontalHeader(ascent=EM * SCALE - margin, descent=-margin)
    font.setupNameTable({"familyName": family, "styleName": "Regular"})
    font.setupOS2(sTypoAscender=EM * SCALE - margin, sTypoDescender=-margin, usWinAscent=EM * SCALE, usWinDescent=2 * margin)
    font.setupPost(keepGlyphNames=False)
    font.save(Path(__file__).with_name(family.lower().replace(" ", "-") + ".ttf"))


write("Chisel", 0)
write("Chisel Rim", RIM)
