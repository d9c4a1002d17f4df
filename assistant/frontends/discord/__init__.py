"""The Discord bot. channels.py decides everything and knows nothing of discord.py; bot.py carries it to and fro."""
