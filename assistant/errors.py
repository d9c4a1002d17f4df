"""The errors that Henchman raises on purpose."""


class HenchmanError(Exception):
    """A bad file or argument. The message names the cause, and is fit to show."""


class Refusal(HenchmanError):
    """A request that the rules or a limit forbid. The message is the reply, and the turn changes nothing."""
