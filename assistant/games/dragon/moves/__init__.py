"""Dragon's requests and their moves."""
