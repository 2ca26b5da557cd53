"""The fonts: our own, and a second one for the names that it lacks, such as Chinese, Japanese and Korean ones."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from font_source_sans_pro import SourceSansProBold
from PIL import Image, ImageDraw, ImageFont

USUAL_FILES = (
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc",  # Debian and Ubuntu
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Bold.ttc",  # Fedora
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Bold.ttc",  # Arch
    "/usr/share/fonts/noto/NotoSansCJK-Bold.ttc",  # Alpine
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "C:/Windows/Fonts/msyhbd.ttc",
)

_files: list[str] = [SourceSansProBold]


def use_second_font(file: Path | None) -> None:
    """Choose the second font, before anything is drawn. With None, it is the first of the usual files that exists."""
    _files[1:] = [str(file)] if file else [usual for usual in USUAL_FILES if Path(usual).is_file()][:1]


def is_font(file: Path) -> bool:
    try:
        font(16, str(file))
    except OSError:
        return False
    return True


@lru_cache(64)
def font(size: int, file: str = SourceSansProBold) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def font_for(text: str, size: int) -> ImageFont.FreeTypeFont:
    return font(size, _file_for(text) or SourceSansProBold)


def can_draw(text: str) -> bool:
    return bool(text.strip()) and _file_for(text) is not None


def _file_for(text: str) -> str | None:
    return next((file for file in _files if all(_has_glyph(file, character) for character in text)), None)


@lru_cache(4096)
def _has_glyph(file: str, character: str) -> bool:
    def shape(of: str) -> bytes:
        image = Image.new("L", (24, 24))
        ImageDraw.Draw(image).text((2, 0), of, 255, font(16, file))
        return image.tobytes()

    runs_leftwards = unicodedata.bidirectional(character) in ("R", "AL")  # It would come out backwards.
    return character.isprintable() and not runs_leftwards and shape(character) != shape("\uffff")
