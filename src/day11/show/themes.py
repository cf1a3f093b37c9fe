"""The colours of every output. They differ in lightness or lie on the blue-orange axis, to survive colour blindness."""

from typing import Literal, NamedTuple

ThemeName = Literal["dark", "light"]


class Theme(NamedTuple):
    page: str
    card: str
    line: str
    ink: str
    faint: str
    blue: str  # plots, and throws when the test is false
    orange: str  # marks, and throws when it is true
    leader: str
    highlight: str
    item: str
    followed: str
    flash: str
    dim_flash: str  # under reduced motion
    ready: str  # flashes in the next wave
    spent: str  # flashed in an earlier wave
    flash_ink: str
    energy: list[str]  # by level
    islands: list[str]  # the background, the commonest periods, and then all other periods

    def by_role(self) -> dict[str, str]:
        """Every colour, under the name that shapes and style sheets use: `ink`, `dim-flash`, `energy-3` and so on."""
        colours = {}
        for role, entry in self._asdict().items():
            if isinstance(entry, str):
                colours[role.replace("_", "-")] = entry
            else:
                colours |= {f"{role}-{number}": colour for number, colour in enumerate(entry)}
        return colours


ISLANDS = ["#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#d55e00", "#0072b2", "#c9b900", "#8c8c8c"]
DARK = Theme(
    page="#080f1f",
    card="#131e36",
    line="#33446a",
    ink="#e8eefb",
    faint="#9aabca",
    blue="#56b4e9",
    orange="#e69f00",
    leader="#f0e442",
    highlight="#4a4016",
    item="#ffe9a3",
    followed="#ff7ac8",
    flash="#ffe9a3",
    dim_flash="#a08a42",
    ready="#f0642d",
    spent="#8f7fae",
    flash_ink="#080f1f",
    energy=[
        *("#0d1830", "#101f3c", "#13284a", "#163258", "#193d67"),
        *("#1c4976", "#1f5685", "#226494", "#2672a2", "#2b81b0"),
    ],
    islands=["#1b2947", *ISLANDS],
)
LIGHT = Theme(
    page="#ffffff",
    card="#f5f7fb",
    line="#c9d0e0",
    ink="#16213a",
    faint="#566384",
    blue="#0072b2",
    orange="#b05500",
    leader="#806000",
    highlight="#ffeeb3",
    item="#3b4a70",
    followed="#c2187a",
    flash="#ffb81f",
    dim_flash="#f3dc9c",
    ready="#c23d0a",
    spent="#c5aedd",
    flash_ink="#16213a",
    energy=[
        *("#edf2f9", "#e1ebf6", "#d4e3f3", "#c6daef", "#b6d1eb"),
        *("#a5c7e6", "#92bce1", "#7eb1db", "#69a5d5", "#5399ce"),
    ],
    islands=["#e1ebf6", *ISLANDS],
)
THEMES: dict[ThemeName, Theme] = {"dark": DARK, "light": LIGHT}
