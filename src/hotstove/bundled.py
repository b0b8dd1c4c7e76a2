"""Where the files of `resources/` and `docs/` are, in a wheel and in a checkout."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """The path of a bundled file or folder."""
    return _root().joinpath("resources", *parts)


def manual_folder() -> Path:
    return _root() / "docs"


def _root() -> Path:
    package = Path(__file__).parent
    return package if (package / "resources").is_dir() else package.parents[1]
