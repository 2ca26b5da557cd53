import io
import runpy
import sys

from PIL import Image

from bot.pictures import encoding


def test_without_isal_a_picture_is_the_same(monkeypatch):
    image = Image.radial_gradient("L").quantize()
    monkeypatch.setitem(sys.modules, "isal", None)
    plain = runpy.run_path(encoding.__file__)
    assert plain["zlib"].__name__ == "zlib"
    assert Image.open(io.BytesIO(plain["png"](image))).tobytes() == image.tobytes()
