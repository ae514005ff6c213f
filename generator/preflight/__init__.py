"""Reads a finished PDF back with other libraries, before it may take its place in the output."""
