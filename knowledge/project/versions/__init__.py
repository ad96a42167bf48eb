"""The reporter's versions of the project and of other packages."""
