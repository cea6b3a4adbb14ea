"""Measure the speed and memory goals. `python -m benchmarks` runs them all."""
