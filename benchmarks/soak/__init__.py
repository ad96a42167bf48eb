"""What chaos.py and load.py share: a busy tracker, a server to aim it at, and the faults between them."""
