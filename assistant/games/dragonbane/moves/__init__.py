"""The requests, and the moves that resolve them."""
