"""Executable tables: definitions in YAML, checked once and then evaluated exactly.

Reading:   patterns, rows
Checking:  kinds, expressions, wording, scope, steps, calls, lookups, cells, coverage,
           verdicts, games, compiler, library, compiled (which a build keeps for the next)
Running:   schema (the compiled form), values, inputs, operations, evaluation, odds, adjudications
Showing:   charts, summary, mentions, catalogue, scripts
Forms:     worksheet/, which runs many tables from one set of answers

Nothing is imported here, so that running a table does not load YAML or the compiler.
"""
