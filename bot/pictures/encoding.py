"""A palette image as a PNG. A turn needs four, and Pillow's own encoder takes several times as long over each."""

import struct

from PIL import Image

try:
    from isal import isal_zlib as zlib
except ImportError:  # It is quicker, but is not built for every system.
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE = 8, 3


def png(image: Image.Image) -> bytes:
    if image.mode != "P":
        image = image.convert("RGB").quantize()
    rows = image.crop((-1, 0, *image.size)).tobytes()  # The extra column is each row's first byte: 0, for no filter.
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, _BITS, _PALETTE)),
        _chunk(b"PLTE", bytes(image.getpalette() or ())),
        _chunk(b"IDAT", zlib.compress(rows, 1)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
