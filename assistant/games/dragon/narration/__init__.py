"""How Dragon's results are put into words."""
