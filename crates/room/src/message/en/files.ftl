### What is wrong or doubtful in a file. Logs hold these ids, so none is ever renamed.
