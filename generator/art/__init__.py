"""Pictures: numbers in, pixels out, cached."""
