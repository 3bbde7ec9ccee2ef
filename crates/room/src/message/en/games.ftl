### What the rules of the games say, and Minesweeper's hints.
