"""Each figure measured beside its peer in the same run:  uv run python -m benchmarks"""
