"""What the debugger knows of grids: how they are printed, how two differ, and how to make one smaller."""
