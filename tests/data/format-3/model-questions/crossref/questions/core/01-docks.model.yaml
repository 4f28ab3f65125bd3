# Model-written questions for search. `rulebook questions` and `rulebook mcp --write` keep this file.
# They never replace questions that you have edited, but they do drop your comments.
format: 1
written_by: ["tiny"]
questions:
  core:1.1:
    - "Can my gondola tie up beside another boat?"
    - "Barges: how many fit?"
digests:  # of each rule's questions, and of the words that they were written for
  - 68a99d52-ea2ba041
