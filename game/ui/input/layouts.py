"""Keys on any keyboard layout. pyglet names a key by its letter, and only knows Latin ones."""

from pyglet.window import key

# The four rows of a US keyboard, and the codes that each system gives to the keys in those places.
US_KEYS = "1234567890" + "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,./"
X11_CODES = [*range(10, 20), *range(24, 36), *range(38, 49), *range(52, 62)]
MACOS_CODES = [
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    *(6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
]
# Windows gives the letters and digits their Latin names by itself.
WINDOWS_KEYS = {0xDB: "[", 0xDD: "]", 0xBA: ";", 0xDE: "'", 0xBC: ",", 0xBE: ".", 0xBF: "/"}
PLACES = {
    "linux": dict(zip(X11_CODES, US_KEYS, strict=True)),
    "darwin": dict(zip(MACOS_CODES, US_KEYS, strict=True)),
    "win32": WINDOWS_KEYS,
}
# With Num Lock off, X11 has separate names for the keypad's keys. Windows sends the usual ones.
KEYPAD = {
    key.NUM_LEFT: key.LEFT,
    key.NUM_RIGHT: key.RIGHT,
    key.NUM_UP: key.UP,
    key.NUM_DOWN: key.DOWN,
    key.NUM_HOME: key.HOME,
    key.NUM_END: key.END,
    key.NUM_PAGE_UP: key.PAGEUP,
    key.NUM_PAGE_DOWN: key.PAGEDOWN,
    key.NUM_DELETE: key.DELETE,
}


def code_in(symbol: int) -> int:
    """The key code inside a symbol that pyglet made up for a nameless key, or 0 for any other."""
    return symbol // key.user_key(1)


def usable_symbol(symbol: int | None, code: int, system: str) -> int:
    """A key with no Latin name, or in the row of digits, is named as on a US keyboard."""
    place = PLACES.get(system, {}).get(code, "")
    if place and (place.isdigit() or not symbol or code_in(symbol)):
        return ord(place)
    return KEYPAD.get(symbol, symbol) if symbol else key.user_key(code)
