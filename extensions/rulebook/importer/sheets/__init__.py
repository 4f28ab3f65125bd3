"""Reading a FAQ or an errata sheet as notes that stand beside the rules: `import --notes`."""
