"""The record of what each number meant, and the citations that have gone wrong since."""
