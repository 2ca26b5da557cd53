"""Whether the buttons and menus that were sent in one language would fit in another."""

import unicodedata

from bot.pictures.fonts import font
from cogs.kit.language import ENGLISH, Language

ROW_WIDTH = 310
"""In px, beside the avatar on a 390 px phone."""
AROUND_A_LABEL = 40
FONT_SIZE = 14
NARROWEST = 68


def width(labels):
    def of(label):
        wide = [sign for sign in label if unicodedata.east_asian_width(sign) in "WF"]
        return font(FONT_SIZE).getlength("".join(s for s in label if s not in wide)) + FONT_SIZE * len(wide)

    return sum(max(NARROWEST, of(label.replace("\ufe0e", "")) + AROUND_A_LABEL) for label in labels)


def limited(row):
    """Each text of a row, with the most characters that Discord allows it."""
    for part in row:
        yield part.get("label", ""), 80
        yield part.get("placeholder", ""), 150
        for option in part.get("options", []):
            yield option["label"], 100
            yield option.get("description") or "", 100


class Said:
    """Notes each sentence as it is said, so that it can be said again in another language."""

    def __init__(self, monkeypatch):
        self._calls = {}
        self._seen = set()
        for name in ("say", "plural"):
            monkeypatch.setattr(Language, name, self._noting(getattr(Language, name)))

    def _noting(self, method):
        def note(language, *args, **values):
            result = method(language, *args, **values)
            self._calls[result] = method, args, values
            if not language.text_mode:
                self._seen.add(result)
            return result

        return note

    def again(self, text, language):
        if not isinstance(text, str) or (said := text.replace("\ufe0e", "")) not in self._calls:
            return text
        method, args, values = self._calls[said]
        return method(language, *args, **{key: self.again(value, language) for key, value in values.items()})

    def misfits(self, rows, language):
        for row in rows:
            labels = [part.get("label", "") for part in row]
            theirs, english = ([self.again(label, each) for label in labels] for each in (language, ENGLISH))
            is_listened_to = any(label in self._calls and label not in self._seen for label in labels)  # In text mode.
            if len(row) > 1 and not is_listened_to and width(theirs) > max(ROW_WIDTH, width(english)):
                yield f"{width(theirs):.0f} px: {' | '.join(theirs)}"
            yield from (said for text, most in limited(row) if len(said := self.again(text, language)) > most)
