### What a room says.

black = Black
white = White
