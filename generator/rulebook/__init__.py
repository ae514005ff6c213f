"""Turns a template of the rules into blocks, and those into pages, a leaflet or HTML."""
