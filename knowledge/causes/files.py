"""Where cause files are, and the error that names a mistake in one."""

from importlib import resources

# Where a repository keeps causes of its own.
CAUSES_FOLDER = ".github/trainmedic"


class CauseFileError(ValueError):
    """A cause file cannot be used."""

    def __init__(self, name: str, line: int, problem: str) -> None:
        super().__init__(f"{name}, line {line}: {problem}")


def built_in_files() -> dict[str, str]:
    """The text of each cause file that ships with the package."""
    paths = sorted((resources.files("knowledge") / "causes").iterdir(), key=lambda path: path.name)
    return {path.name: path.read_text(encoding="utf-8") for path in paths if path.name.endswith(".yaml")}
