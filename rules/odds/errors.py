class OddsError(Exception):
    """A pack's setting or a player's input that cannot be used. `input` names the parameter."""

    def __init__(self, message: str, input: str | None = None, /, **params: object) -> None:
        """Fill the placeholders of `message` from `params`, and `name` from the input."""
        self.message = message % {"name": input, **params}
        self.input = input
        super().__init__(self.message)
