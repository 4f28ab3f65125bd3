format: 1
questions:
  core:1.11:
    - Where can I park?
    - "Full harbour: what now?"
  core:1.11A:
    - 2 lighters in one space
