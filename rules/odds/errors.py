class OddsError(Exception):
    """A pack's selection or a player's input that cannot be used. `input` names the parameter."""

    def __init__(self, message: str, input: str | None = None, /, **facts: object) -> None:
        """`message` has placeholders for the `facts`, and `name` for the input."""
        self.message = message % {"name": input, **facts}
        self.input = input
        super().__init__(self.message)
