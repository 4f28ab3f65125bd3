format: 1
title: Harbour rulebook
notice: An unofficial restatement.
books:
  core: {title: Harbour Masters, short: HM}
  sea: {title: Open Sea, short: SEA}
