"""`python -m assistant` is the `henchman` command."""

from assistant.frontends.cli import main

main()
