"""The ways in: the terminal, the microphone, the table screen and Discord. Each only talks to a Host."""
