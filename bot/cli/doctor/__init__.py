"""`trainmedic doctor`. No part of it writes to GitHub or changes the database."""
