"""What each release of a library has, and which version that makes the fix of an error."""
