"""Turning what was read into ordinary docutils nodes, for any builder."""
