"""YAML in, frozen models out, with a file and line for every value."""
