format: 1
title: Harbour rulebook
books:
  core: {title: Harbour Masters, short: HM}
