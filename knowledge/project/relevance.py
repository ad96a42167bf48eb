"""Which kinds of failure a project's code and versions can account for."""

# The line on which these strike is a matter of chance, and a newer version seldom helps.
OF_THE_MACHINE = frozenset(
    {
        "gpu-oom",
        "host-oom",
        "hardware",
        "storage",
        "network",
        "terminated",
        "worker",
        "gpu-setup",
        "hang",
        "distributed",
    }
)

# A library of the wrong version often causes these.
OF_VERSIONS = frozenset(
    {
        "dependency",
        "build",
        "compile",
        "code",
        "native-crash",
        "gpu-setup",
        "gpu-fault",
        "checkpoint",
        "autograd",
        "parallelism",
    }
)

# The id of the finding that says so.
OUTSIDE_REQUIREMENTS = "outside-requirements"
