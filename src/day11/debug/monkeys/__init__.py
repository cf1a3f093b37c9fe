"""What the debugger knows of monkeys: how they are printed, how two rounds differ, and how to make an input smaller."""
