## What differs between Windows, macOS and Linux

cannot-run = 五子棋无法继续运行。
