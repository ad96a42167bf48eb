"""Registering a GitHub App from a manifest, and keeping what GitHub hands out for it."""
