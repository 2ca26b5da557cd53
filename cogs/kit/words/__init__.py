"""How names, cards, numbers and times are written on every screen."""
