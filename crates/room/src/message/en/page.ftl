### The page's own texts.
