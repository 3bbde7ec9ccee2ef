### The terminal client's own texts.
