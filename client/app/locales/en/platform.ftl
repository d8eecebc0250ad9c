## What differs between Windows, macOS and Linux

cannot-run = Gomoku cannot go on.
