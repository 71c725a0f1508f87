"""Measures how often an agent's "Verified" is true."""
