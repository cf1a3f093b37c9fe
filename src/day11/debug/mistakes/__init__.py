"""The mistakes that people make, and the search for those that give a program's numbers.

`model` says what a mistake is, `suspects` lists and pairs them, and `search` plays them against the evidence. `causes`
is all that the commands ask. Each puzzle's folder has its catalogue, beside the `player` that can be bent to it.
"""
