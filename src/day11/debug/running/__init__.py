"""Running a program that we did not write. This yields outputs, and knows nothing of answers.

The program runs in a copy of its project. No copy is perfect, so two rules stand behind it:

1. If a run touches the real project, no other case is run (`watch`).
2. A failure to start is the copy's fault, and never the program's (`starting`).
"""
