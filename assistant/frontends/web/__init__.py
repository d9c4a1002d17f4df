"""The table screen: a page for the browser, and the HTTP API behind it."""
