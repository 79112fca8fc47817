"""What the tests, the benchmarks and the scripts share."""
