"""The scripts of static/tables/, in the order that they depend on one another."""

TWINS = ("fraction", "operations", "values", "inputs", "evaluation", "odds")
"""Those that mirror a Python module, and need no page."""

SCRIPTS = (*TWINS, "controls", "field", "form", "answer", "address", "calculator", "page")
