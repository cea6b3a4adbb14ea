class OddsError(Exception):
    """A pack's selection or a player's input that cannot be used. `input` names the parameter."""

    def __init__(self, message: str, input: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.input = input
