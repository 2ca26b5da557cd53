"""An image as a PNG. A turn needs four, and Pillow's own encoder takes several times as long over each."""

import struct

from PIL import Image, ImageFile

try:
    from isal import isal_zlib as zlib
except ImportError:  # It is quicker, but is not built for every system.
    import zlib  # type: ignore[no-redef]

ImageFile.MAXBLOCK = 1 << 19  # Most pictures then come out in one piece, and need no joining.

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS = 8
_FULL_COLOUR = 2
_PALETTE = 3


def png(image: Image.Image) -> bytes:
    palette = image.palette if image.mode == "P" else None
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, _BITS, _PALETTE if palette else _FULL_COLOUR)),
        _chunk(b"PLTE", bytes(palette.palette)) if palette else b"",
        _chunk(b"IDAT", _pixels(image if palette else image.convert("RGB"))),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _pixels(image: Image.Image) -> bytes:
    """Compress the rows. Each must begin with a 0, for no filter: Pillow can put one after each, with no copy."""
    rows = image.tobytes("raw", image.mode, image.width * len(image.getbands()) + 1)
    packer = zlib.compressobj(1)
    return packer.compress(b"\0") + packer.compress(memoryview(rows)[:-1]) + packer.flush()


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
