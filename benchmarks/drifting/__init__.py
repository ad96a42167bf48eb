"""The parts of the benchmark of drifts."""
