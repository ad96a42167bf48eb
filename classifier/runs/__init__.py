"""Logs of several ranks or several runs: which part is the run that crashed, and which rank failed first."""
