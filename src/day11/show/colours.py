"""Colours that differ in lightness or lie on the blue-orange axis, so that they survive colour blindness."""

# By energy. A 0 that has just flashed is FLASH instead.
ENERGY = ["#0d1830", "#101f3c", "#13284a", "#163258", "#193d67", "#1c4976", "#1f5685", "#226494", "#2672a2", "#2b81b0"]
FLASH = "#ffe9a3"
NIGHT, CARD, INK, FAINT = "#080f1f", "#16233f", "#e8eefb", "#93a4c4"
THROWS = ["#56b4e9", "#e69f00"]  # when the test is false, and true
LEADER = "#f0e442"
