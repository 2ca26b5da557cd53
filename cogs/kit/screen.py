"""A screen: a plain description of one message. Equal screens need no edit."""

from enum import IntEnum
from typing import NamedTuple

from discord import ButtonStyle

from bot.pictures.render import Drawing

MENU_OPTIONS = 25
MOST_ROWS = 5

# Discord's, in characters. A command's description or choice has the same as a menu's option.
FORM_LABEL_LIMIT = 45
LABEL_LIMIT = 80
OPTION_LIMIT = 100
PLACEHOLDER_LIMIT = 150
TITLE_LIMIT = 256


class Tone(IntEnum):
    FELT = 0x187048
    ACT = 0xFCCC48
    WAIT = 0x80848E


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


class Menu(NamedTuple):
    placeholder: str
    id: str
    options: tuple[Option, ...]


class ChannelMenu(NamedTuple):
    placeholder: str
    id: str
    chosen: tuple[int, ...]


class Picker(NamedTuple):
    """A menu of the server's text channels or roles, for choosing one or none."""

    placeholder: str
    id: str
    chosen: int | None
    of_roles: bool = False


Row = tuple[Button | Menu | ChannelMenu | Picker, ...]


class Picture(NamedTuple):
    drawing: Drawing
    alt: str
    as_text: str = ""
    """Shown instead of the picture in text mode, and where the bot may not attach files."""


class Download(NamedTuple):
    name: str
    data: bytes


class Screen(NamedTuple):
    """One message. With a title, it uses embeds, with the prompt under the picture. With none, all text is above it."""

    text: str = ""
    title: str = ""
    picture: Picture | None = None
    prompt: str = ""
    footer: str = ""
    tone: Tone = Tone.FELT
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()
    download: Download | None = None
    above: str = ""
    """A line above the embeds, for mentions: one inside an embed notifies nobody."""
    thumbnail: str = ""
    """The address of a small picture beside the title. Discord fetches it, and the bot does not."""
    is_silent: bool = False
    """Whether to post it with no notification. In a DM any other message notifies, even with no mention."""

    def without_picture(self) -> "Screen":
        if not self.picture:
            return self
        text = f"{self.text}\n{self.picture.as_text or self.picture.alt}"
        return self._replace(text=text, picture=None, thumbnail="")


class Form(NamedTuple):
    """A dialogue that asks for one line of text. Its id is followed as a button's is."""

    title: str
    id: str
    label: str
    most_characters: int
