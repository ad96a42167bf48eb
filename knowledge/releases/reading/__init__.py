"""Reading facts from Python source, without running any of it."""
