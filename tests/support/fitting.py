"""Whether the buttons and menus that were sent in one language would fit in another."""

import unicodedata

from bot.pictures.fonts import font

ROW_WIDTH = 310
"""In px, beside the avatar on a 390 px phone."""
AROUND_A_LABEL, FONT_SIZE, NARROWEST = 40, 14, 68


def width(labels):
    def of(label):
        wide = [sign for sign in label if unicodedata.east_asian_width(sign) in "WF"]
        return font(FONT_SIZE).getlength("".join(s for s in label if s not in wide)) + FONT_SIZE * len(wide)

    return sum(max(NARROWEST, of(label.replace("\ufe0e", "")) + AROUND_A_LABEL) for label in labels)


def misfits(rows, translated):
    """`translated` gives a text in the other language, and in English."""
    for row in rows:
        theirs, english = zip(*(translated(part.get("label", "")) for part in row), strict=True)
        if len(row) > 1 and width(theirs) > max(ROW_WIDTH, width(english)):
            yield f"{width(theirs):.0f} px: {' | '.join(theirs)}"
        for part in row:
            texts = [option.get(key) or "" for option in part.get("options", []) for key in ("label", "description")]
            limits = [(part.get("label", ""), 80), (part.get("placeholder", ""), 150), *((text, 100) for text in texts)]
            yield from (translated(text)[0] for text, most in limits if len(translated(text)[0]) > most)
