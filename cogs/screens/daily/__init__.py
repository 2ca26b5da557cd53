"""The daily round's ending, and its share."""
