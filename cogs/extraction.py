"""Finds the sentences for players in the code, with what a translator needs to know of each."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message

from cogs.language import KEYWORDS
from cogs.proofreading import LIMIT_FLAG, limit_of
from cogs.screen import LABEL_LIMIT, OPTION_LIMIT, PLACEHOLDER_LIMIT

_ON_BUTTONS = (
    "Button button move_button label _card_label _SLOTS _MIDDLES _ON_A_CARD "
    "grid_buttons.take grid_buttons.discard public.take lobby.start options.length options.practice "
    "editor.calls _START_PINGS _STOP_PINGS"
)
_IN_MENUS = (
    "Option Choice command describe Golf GolfAdmin VARIANTS CLOCKS PRESETS RULES _VALUE_LABELS _STYLES _PLACES "
    "BOARDS PERIODS _RANK_BY title_of game_of editor.topics history.match history._scores history._game "
    "PERSONAS NICKNAMES tour._standing "
    "SEASON_MONTHS _past_option _leaving_option leaving._kind commentary.title _MODES "
    "leaderboard._period rule_words.holes rule_words.card_values text.strokes deck.cards deck._RANKS"
)
LIMITS = {
    **dict.fromkeys(_ON_BUTTONS.split(), LABEL_LIMIT),
    **dict.fromkeys(_IN_MENUS.split(), OPTION_LIMIT),
    **dict.fromkeys(["Menu", "ChannelMenu", "Picker", "placeholder"], PLACEHOLDER_LIMIT),
}
"""Discord's limit on a sentence, by the name of the call, variable, function or class that it is written in.

A name may have its module's before it. A test walks through the screens, and says which sentences this list misses.
"""


def extract(root: Path = Path(__file__).parent) -> list[Message]:
    """Each has the first file that it is in as its first comment, and then its notes."""
    found = Catalog()
    for path in sorted(root.rglob("*.py")):
        for message in _messages_in(ast.parse(path.read_text(encoding="utf-8")), path.stem):
            if not (known := found.get(message.id, message.context)):
                known = found.add(
                    message.id, auto_comments=[path.relative_to(root).as_posix()], context=message.context
                )
            known.auto_comments += [note for note in message.auto_comments if note not in known.auto_comments]
            limits = [limit for each in (known, message) if (limit := limit_of(each))]
            known.flags = {f"{LIMIT_FLAG}{min(limits)}"} if limits else set()
    return [message for message in found if message.id]


def _messages_in(node: ast.AST, module: str, limit: int | None = None) -> Iterator[Message]:
    name = _name_of(node)
    limit = LIMITS.get(name) or LIMITS.get(f"{module}.{name}") or limit
    if isinstance(node, ast.Call) and (forms := _literals(node.args[: KEYWORDS.get(name, 0)])):
        yield Message(
            forms[0] if len(forms) == 1 else tuple(forms),
            flags=[f"{LIMIT_FLAG}{limit}"] if limit else [],
            auto_comments=_given(node, "note"),
            context=next(iter(_given(node, "context")), None),
        )
    for child in ast.iter_child_nodes(node):
        is_answer = isinstance(node, ast.Call) and name == "question" and child in node.args[1:2]
        yield from _messages_in(child, module, LABEL_LIMIT if is_answer else limit)


def _name_of(node: ast.AST) -> str:
    match node:
        case (
            ast.Call(func=ast.Name(name) | ast.Attribute(attr=name))
            | ast.Assign(targets=[ast.Name(name)])
            | ast.AnnAssign(target=ast.Name(name))
            | ast.FunctionDef(name)
            | ast.ClassDef(name)
        ):
            return name
    return ""


def _given(call: ast.Call, name: str) -> list[str]:
    return _literals([keyword.value for keyword in call.keywords if keyword.arg == name])


def _literals(nodes: list[ast.expr]) -> list[str]:
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
