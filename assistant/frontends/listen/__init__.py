"""henchman listen: the hands-free front end."""
