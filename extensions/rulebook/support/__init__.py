"""What every layer needs: errors, diagnostics, text and YAML files, and the project's paths."""
