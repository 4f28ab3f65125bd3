// The look of the PDF. sphinxext/book/typst_writer.py calls these functions.
// Nothing depends on colour: each kind of box has its own frame, so the book prints in black.

#let ink = rgb(sys.inputs.at("ink", default: "#17405f"))
#let grey = luma(80)
#let gutter = 17mm // rule numbers hang in it
#let margin = (top: 26mm, bottom: 22mm, left: 24mm + gutter, right: 26mm)

#let anchor(name) = [#metadata(none)#label(name)]
#let cite-link(name, body) = link(label(name), text(fill: ink, body))
#let link-with-page(name, body) = cite-link(name, [#body (page~#context counter(page).at(label(name)).first())])
#let paragraph(body) = { parbreak(); body; parbreak() }
#let aside(body) = text(size: 0.86em, style: "italic", weight: "regular", fill: grey, body)
#let small-print(body) = block(above: 0.7em, text(size: 8.8pt, body))
#let rule-links(body) = block(above: 0.7em, text(size: 8.3pt, fill: grey, body))
// In the outer margin, where it is not taken for a page of this book.
#let source-page(body) = block(height: 0pt, width: 100%, above: 0pt, below: 0pt, sticky: true,
  place(dx: 100% + 3mm, block(width: 17mm, text(size: 7pt, fill: grey)[Source: #body])))
#let games-line(body) = block(sticky: true, below: 0.6em, text(size: 9pt, style: "italic", body))
#let subheading(body) = block(sticky: true, above: 1.6em, below: 0.7em, strong(body))
#let inset-quote(body) = pad(left: 1.2em, body)
#let term(body) = block(sticky: true, below: 0.45em, strong(body))
#let definition(body) = block(above: 0.45em, below: 1em, inset: (left: 0.9em), body)
#let lead-in(body) = block(sticky: true, body)
// What is short is not split between pages.
#let together(body, limit: 60mm) = layout(space =>
  block(breakable: measure(body, width: space.width).height > limit, body))
#let side-by-side(..sides) = together(grid(columns: (1fr,) * sides.pos().len(), gutter: 1.2em,
  ..sides.pos().map(side => block(width: 100%, stroke: (top: 0.8pt), inset: (top: 0.6em), side))))
#let glossary(body) = pad(left: -gutter, columns(2, gutter: 7mm, text(size: 9.3pt, body)))

#let clause(letter, body) = block(inset: (left: 1.7em), {
  place(dx: -1.7em, strong(letter))
  body
})

#let note-block(body, ..look) = block(width: 100%, ..look, text(size: 9.3pt, body))
#let printed-wording = note-block.with(stroke: (left: 0.5pt + luma(130)), inset: (left: 8pt, y: 2pt))
#let worked-example(body) = together(printed-wording(body))
#let conflict = note-block.with(stroke: (left: 3pt), inset: (left: 8pt, y: 2pt), above: 0.7em)
#let boxed(kind, title, body) = if kind == "minor" {
  // It changes no play, so it is one short paragraph of small print.
  show parbreak: [ ]
  rule-links([#emph[#title.] #body])
} else {
  let look = (
    example: (stroke: (left: 0.5pt + luma(130)), inset: (left: 8pt, y: 2pt)),
    commentary: (stroke: (y: 0.4pt), inset: (y: 6pt)),
    erratum: (stroke: (thickness: 0.6pt, dash: "dashed"), inset: 7pt),
    house: (stroke: (thickness: 1.4pt, dash: "dotted"), inset: 7pt),
    ruling: (stroke: 1.4pt, inset: 7pt),
  ).at(kind, default: (stroke: 0.5pt, fill: luma(243), inset: 7pt))
  note-block(..look, {
    if title != none { block(sticky: true, below: 0.55em, text(size: 8.6pt, strong(title))) }
    body
  })
}

// A picture or a block of fixed lines shrinks until it fits.
#let fitted(body) = layout(space => {
  let size = measure(body)
  let room = (space.width / calc.max(size.width, 1pt), 190mm / calc.max(size.height, 1pt))
  let factor = calc.min(1, ..room)
  scale(factor * 100%, reflow: true, box(width: size.width, body))
})
#let picture(file, words, width: auto) = box(fitted(image(file, alt: words, width: width)))
#let preformatted(lines) = layout(space => {
  let width = calc.max(1pt, measure(text(size: 10pt, raw(lines))).width)
  text(size: calc.min(10pt, 10pt * (space.width / width) * 0.99), raw(lines, block: true))
})

// Each column gets the width of its longest word, and the rest is shared out by need.
// If even the words do not fit, the type is made smaller.
#let chart(caption: none, words: (), lines: (), head: (), body: (), rows: 0) = layout(space => {
  let padding = 3.5pt
  let widest(samples) = measure(text(size: 9pt, weight: "bold", samples.join(linebreak())))
  let width(samples) = widest(samples).width + 1.5pt
  let (least, most) = (words.map(width), lines.map(width))
  let room = space.width - 2 * padding * words.len()
  let shrink = calc.max(0.2, calc.min(1, room / least.sum()))
  let wanted = most.zip(least).map(((high, low)) => calc.max(0pt, high - low))
  let share = calc.min(1, calc.max(0pt, room - least.sum()) / calc.max(1pt, wanted.sum()))
  let widths = least.zip(wanted).map(((low, more)) => low * shrink + more * share + 2 * padding)
  let drawn = {
    if caption != none { block(sticky: true, below: 0.55em, text(size: 9.3pt, strong(caption))) }
    set text(size: 9pt * shrink)
    set par(leading: 0.45em, spacing: 0.7em)
    block(stroke: (y: 0.8pt), table(
      columns: widths,
      inset: (x: padding, y: 3.6pt),
      stroke: (x, y) => if y > 0 { (top: 0.3pt + luma(150)) },
      ..if head.len() > 0 { (table.header(..head), table.hline(stroke: 0.6pt)) },
      ..body,
    ))
  }
  // A chart that fits on half a page is never split.
  if rows > 30 { drawn } else { together(drawn, limit: 125mm) }
})

#let part(title) = {
  pagebreak(weak: true)
  heading(level: 1, title)
}

// `<running-head:place>` is what the running head reads.
#let titled(words, level: 2, anchors: none, book: "", number: "", kind: "", has-title: true) = {
  if level == 2 { v(2.4em, weak: true) }
  let size = if not has-title { 10.5pt } else { ("2": 19pt, "3": 12.5pt).at(str(if kind == "rule" { 4 } else { level }), default: 10.5pt) }
  let listed = level == 2 or (level == 3 and number != "" and has-title)
  // A number with no title stands beside the rule's first line, unless it is too long for that.
  let runs-in = not has-title and number.len() <= 9
  block(sticky: true, above: if size > 11pt { 2em } else { 1.5em }, width: 100%,
    below: if runs-in { 0pt } else { 0.75em },
    stroke: if level == 2 { (bottom: 0.6pt) }, inset: if level == 2 { (bottom: 0.7em) } else { 0pt }, {
    anchors
    if kind != "" or level == 2 {
      [#metadata((book: book, number: number, kind: kind, chapter: if level == 2 { words }))<running-head:place>]
    }
    set text(size: size, weight: "bold")
    show heading: _ => context {
      let hung = text(fill: ink, number)
      let spill = calc.max(0pt, measure(hung).width + 2mm - gutter)
      if runs-in { place(dx: -gutter, hung) } else {
        pad(left: -gutter, grid(columns: (gutter + spill, 1fr), hung, words))
      }
    }
    heading(level: level, outlined: listed, bookmarked: true, { if number != "" [#number ]; words })
  })
}

#let running-head = context {
  // One query for all pages, and a binary search: Typst keeps the result of each distinct query.
  let marks = query(<running-head:place>)
  let first-on(page) = {
    let (low, high) = (0, marks.len())
    while low < high {
      let middle = calc.quo(low + high, 2)
      if marks.at(middle).location().page() < page { low = middle + 1 } else { high = middle }
    }
    low
  }
  let start = first-on(here().page())
  let shown = marks.slice(start, first-on(here().page() + 1))
  let earlier = if start > 0 { marks.at(start - 1) }
  let opens-page = shown.len() > 0 and shown.first().location().position().y < margin.top + 20mm
  let opens-chapter = opens-page and shown.first().value.chapter != none
  let runs-over = shown.len() == 0 or shown.first().location().position().y > margin.top + 2mm
  if earlier != none and runs-over and not opens-chapter { shown.insert(0, earlier) }
  let numbered = shown.map(mark => mark.value).filter(place => place.number != "")
  let rules = numbered.filter(place => place.kind == "rule")
  if rules.len() == 0 { rules = numbered }
  let opening = if opens-chapter { start } else { start - 1 }
  while opening >= 0 and marks.at(opening).value.chapter == none { opening -= 1 }
  let chapter = if opening >= 0 { marks.at(opening).value.chapter }
  let span = if rules.len() > 0 {
    let (first, last) = (rules.first(), rules.last())
    [#first.book #first.number]
    if last != first [ – #if last.book != first.book { last.book } #last.number]
  }
  set text(size: 9pt)
  pad(left: -gutter, block(width: 100%, stroke: (bottom: 0.3pt), inset: (bottom: 4pt),
    grid(columns: (1fr, auto), gutter: 1em, emph(chapter), strong(span))))
}

#let book(body, title: "", logo: none, notice: "", edition: "", paper: "a4", language: "en") = {
  set document(title: title)
  set page(paper: paper, margin: margin)
  set text(font: "Libertinus Serif", size: 10.5pt, lang: language, hyphenate: false)
  set par(leading: 0.56em, spacing: 0.85em)
  set list(spacing: 0.65em)
  set enum(spacing: 0.65em)
  show heading.where(level: 1): it => pad(left: -gutter, bottom: 2mm,
    text(size: 13pt, weight: "regular", tracking: 0.06em, upper(it.body)))

  page(margin: 30mm, {
    v(1fr)
    if logo != none { block(below: 10mm, scale(x: auto, y: 30mm, reflow: true, logo)) }
    par(leading: 0.45em, text(size: 32pt, weight: "bold", title))
    line(length: 100%, stroke: 1pt)
    text(size: 14pt, edition)
    v(2fr)
    text(fill: grey, notice)
  })
  set page(footer: context pad(left: -gutter, align(center, text(9pt, counter(page).display()))))
  page(margin: (x: 24mm), footer: none, {
    block(below: 1.2em, text(size: 19pt, weight: "bold")[Contents])
    set text(size: 9pt)
    set par(leading: 0.5em)
    show outline.entry.where(level: 1): it => block(above: 1.6em, sticky: true, upper(it.body()))
    show outline.entry.where(level: 2): set block(above: 0.8em)
    show outline.entry.where(level: 2): strong
    set outline.entry(fill: none)
    columns(2, gutter: 10mm, outline(title: none, indent: level => calc.max(0, level - 1) * 0.8em))
  })
  set page(header: running-head)
  body
}
