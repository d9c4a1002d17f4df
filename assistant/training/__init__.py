"""The corpus, and making the reader from it. None of this is needed to answer a turn."""
