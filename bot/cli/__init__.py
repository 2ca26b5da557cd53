"""The `golf-bot` command."""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Golf for Discord."""
