"""The pro's forecast for Number Golf, by a network that `benchmarks/numbered` trains."""
