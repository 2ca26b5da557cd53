"""`/golf-admin status`."""
