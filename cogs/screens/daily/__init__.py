"""The daily round: its ending, and what the clubhouse says of it."""
