"""The runner on a real cgroup v2 kernel."""
