import stat

import pytest

from bot.base.env_file import save_token


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Zoë's\r\nDISCORD_TOKEN=\r\n\r\nOTHER=1", "# Zoë's\nDISCORD_TOKEN=new\n\nOTHER=1"),
        ('A=1\rexport DISCORD_TOKEN = "old"\rB=2\r', "A=1\nDISCORD_TOKEN=new\nB=2\n"),
        ("# DISCORD_TOKEN=a\nDISCORD_TOKEN_2=b", "# DISCORD_TOKEN=a\nDISCORD_TOKEN_2=b\nDISCORD_TOKEN=new\n"),
    ],
)
def test_saving_a_token_keeps_the_other_lines_and_makes_the_file_private(tmp_path, encoding, before, after):
    file = tmp_path / ".env"
    file.write_bytes(before.encode(encoding))
    save_token(file, "new")
    assert file.read_bytes().decode() == after
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
