"""The rulebook as data: ids, the model, finding and resolving citations, and the checks."""
