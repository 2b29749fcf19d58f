"""What a tester asks of a deck: exact odds and sample hands."""
