"""A server's clubhouse: its news, and its champion's role."""
