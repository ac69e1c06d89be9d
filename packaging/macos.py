"""What an application needs on macOS."""

INFO = {
    "CFBundleExecutable": "Maze Rat",
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    # A maze can be in a file of any name. As an alternate, the game takes drops but no double clicks.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Maze",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": ["public.data"],
        }
    ],
}

# Where Homebrew, python.org's installer and MacPorts put their programs.
_PROGRAM_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin")


def full_path(path: str) -> str:
    """The Finder gives an application only the system's own folders, which lack the user's Python."""
    given = [folder for folder in path.split(":") if folder]
    missing = [folder for folder in _PROGRAM_FOLDERS if folder not in given]
    return ":".join(missing + given)
