format: 1
questions:
  core:1.12:
    - When can I sail?
  core:1.13:
    - Who steers?
