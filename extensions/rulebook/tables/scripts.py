"""The scripts of static/tables/, in the order that they depend on one another."""

TWINS = ("fraction", "operations", "values", "evaluation", "odds")
"""Those that mirror a Python module, and need no page."""

SCRIPTS = (*TWINS, "form", "answer", "calculator")
