"""The chance that a statement helps, and the choice of the few that are worth saying."""
