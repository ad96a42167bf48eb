"""The fake GitHub on loopback, as far as the demo calls it. `tests/rigs/fake_github/` extends it."""
