"""What can be done, and by whom. Built without Discord."""
