"""Asking GitHub for what no webhook has brought: after downtime, or on a server with no public address."""
