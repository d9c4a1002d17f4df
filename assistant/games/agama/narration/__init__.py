"""How Agama's results are put into words."""
