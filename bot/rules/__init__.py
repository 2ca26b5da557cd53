"""The game that a host or a server chooses: its form, house rules, holes and clock."""
