"""The Python that runs in the browser: `launch` beside a pasted program, and the rest beside the judge."""
