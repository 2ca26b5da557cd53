"""A server's settings and seasons. A conversation outside any server has its own too."""
