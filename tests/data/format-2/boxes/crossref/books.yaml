format: 1
books:
  core: {title: Harbour Masters, short: HM}
boxes:
  variant: Optional rule
  tip: Advice
games:
  full: {title: With options, books: [core], boxes: [variant]}
