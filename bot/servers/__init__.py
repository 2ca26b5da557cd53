"""A server's settings and seasons."""
