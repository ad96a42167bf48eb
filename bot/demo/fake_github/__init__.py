"""A stand-in for GitHub on loopback, for the demo and the tests."""
