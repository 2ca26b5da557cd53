"""House rules: the editor, the rules in words, and how to play."""
