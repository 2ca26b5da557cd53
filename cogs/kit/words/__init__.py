"""How names, cards, numbers and rules are written on every screen."""
