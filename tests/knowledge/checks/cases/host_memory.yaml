ram-too-small:
  fires:
    one array:
      report: |
        I have 16 GB of RAM.
        MemoryError: Unable to allocate 48.0 GiB for an array with shape (80000, 80000)
      says: "asks for 48.0 GiB, and the machine has 16 GB"
    a small machine:
      report: |
        On a VM with 2GB RAM:
        MemoryError
      says: "2 GB of RAM is probably too little"
  quiet:
    it would fit: |
      I have 64 GB of RAM.
      MemoryError: Unable to allocate 8.0 GiB for an array with shape (30000, 30000)
