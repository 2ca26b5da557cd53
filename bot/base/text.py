"""Text from a file that a person has saved."""

from charset_normalizer import from_bytes

# What Notepad and PowerShell save. Among all encodings, a short file is often mistaken for another.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decode(data: bytes) -> str:
    """The text, with each line ending in a line feed."""
    text = str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best())
    return text.replace("\r\n", "\n").replace("\r", "\n")
