import discord
import pytest

from cogs.kit.delivery.components import Components
from cogs.kit.screen import ChannelMenu, Picker

MENUS = [ChannelMenu("Channels", "a", ()), Picker("Channel", "b", None), Picker("Role", "c", None, of_roles=True)]


@pytest.mark.parametrize("menu", MENUS, ids=lambda menu: menu.placeholder)
async def test_a_menu_that_may_be_left_empty_is_not_required_whatever_the_librarys_default(menu, monkeypatch):
    for kind in (discord.ui.ChannelSelect, discord.ui.RoleSelect):
        monkeypatch.setitem(kind.__init__.__kwdefaults__, "required", True)
    [row] = Components(((menu,),)).to_components()
    assert row["components"][0]["required"] is False
