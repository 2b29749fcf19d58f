"""Reads a finished PDF, ours or anyone's, as a print shop would."""
