format: 1
subjects:
  clipper: [windjammer]
same:
  toll: [levy]
related:
  - [coin, money]
