"""Puts Drawings onto sheets: pure geometry."""
