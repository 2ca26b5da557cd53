"""An image as a PNG. A turn needs four, and Pillow's own encoder takes several times as long over each."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS = 8
_FULL_COLOUR = 2
_PALETTE = 3


def png(image: Image.Image) -> bytes:
    has_palette = image.mode == "P"
    plane = image
    if not has_palette:
        plane = Image.frombytes("L", (3 * image.width, image.height), image.convert("RGB").tobytes())
    rows = plane.crop((-1, 0, *plane.size)).tobytes()  # The extra column is each row's first byte: 0, for no filter.
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, _BITS, _PALETTE if has_palette else _FULL_COLOUR)),
        _chunk(b"PLTE", bytes(image.getpalette() or ())) if has_palette else b"",
        _chunk(b"IDAT", isal_zlib.compress(rows, 1)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
