"""Discord's limits on a classic message."""

import json
import re


def components(body):
    return [part for row in body.get("components") or [] for part in row["components"]]


def embed_texts(body):
    return [
        text
        for embed in body.get("embeds") or []
        for text in (embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text"))
        if text
    ]


def broken_limit(body, filenames):
    """Why Discord would refuse this message, if it would."""
    rows = body.get("components") or []
    parts = components(body)
    embeds = body.get("embeds") or []
    ids = [part["custom_id"] for part in parts]
    options = [option for part in parts for option in part.get("options", [])]
    checks = {
        "an empty message": not (body.get("content") or embeds or parts or filenames),
        "content over 2,000 characters": len(body.get("content") or "") > 2000,
        "over 6,000 characters in embeds": sum(map(len, embed_texts(body))) > 6000,
        "an embed's title or description is too long": any(
            len(embed.get("title", "")) > 256 or len(embed.get("description", "")) > 4096 for embed in embeds
        ),
        "over 5 rows": len(rows) > 5,
        "a row without 1 to 5 components": any(not 1 <= len(row["components"]) <= 5 for row in rows),
        "a custom_id used twice": len(ids) != len(set(ids)),
        "a custom_id over 100 characters": any(len(custom_id) > 100 for custom_id in ids),
        "a label over 80 characters": any(len(part.get("label", "")) > 80 for part in parts),
        "a menu without 1 to 25 options": any(p["type"] == 3 and not 1 <= len(p["options"]) <= 25 for p in parts),
        "an option's text over 100 characters": any(
            len(option.get(key) or "") > 100 for option in options for key in ("label", "value", "description")
        ),
        "alt text over 1,024 characters": any(
            len(attachment.get("description") or "") > 1024 for attachment in body.get("attachments") or []
        ),
        "an attachment that is not there": set(re.findall(r'"attachment://([^"]+)"', json.dumps(embeds))) - filenames,
    }
    return next((problem for problem, found in checks.items() if found), None)
