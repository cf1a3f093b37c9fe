"""Reading what a program printed. We know the truth, so we look for it, and never guess what a number was meant as."""
