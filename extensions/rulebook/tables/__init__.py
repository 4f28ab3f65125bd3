"""Executable tables: definitions in YAML, checked once and then evaluated exactly.

Reading:   patterns, rows
Checking:  kinds, expressions, wording, scope, steps, lookups, cells, coverage, compiler, library
Running:   schema (the compiled form), values, operations, evaluation, odds, adjudications
Showing:   charts, summary, mentions, catalogue
Forms:     worksheet/, which runs many tables from one set of answers

Nothing is imported here, so that running a table does not load YAML or the compiler.
"""
