"""Numbers of things, in words."""


def counted(count: int, thing: str, plural: str = "", none: str = "no") -> str:
    """Such as "no hints", "1 hint" or "1,200 hints". Give `plural` if an s doesn't make it."""
    things = thing if count == 1 else plural or f"{thing}s"
    return f"{count:,} {things}" if count else f"{none} {things}"
