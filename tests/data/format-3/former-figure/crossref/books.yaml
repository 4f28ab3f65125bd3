format: 1
books:
  core: {title: Harbour Masters, short: HM}
