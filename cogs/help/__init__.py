"""`/golf help`."""
