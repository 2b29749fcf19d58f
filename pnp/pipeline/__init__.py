"""Runs the stages for a target and puts its files in place."""
