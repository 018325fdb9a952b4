"""What lies around the middle of the table: the crew, the stores, and the cards."""
