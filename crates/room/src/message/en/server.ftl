### What the server says around its rooms, and why an engine gave no answer.
