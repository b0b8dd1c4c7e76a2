"""Does nothing, until the page lets go of it."""


class Rehearsal:
    busy = False

    def __init__(self, *_: object) -> None:
        pass

    def try_again(self) -> None:
        pass
