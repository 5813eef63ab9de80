#import "facts.typ": *
#import "references.typ": cited, reference-list

#let accent = rgb("#00568a")
#let shades = (
  "reproduced": rgb("#00603f"),
  "consistent": rgb("#555555"),
  "inconclusive": rgb("#9c5a00"),
  "not reproduced": rgb("#a3200c"),
)

#let paper(title: [], abstract: [], body) = {
  set document(title: title, author: "The corral project", date: none)
  set page(paper: "a4", margin: (x: 2.3cm, y: 2.1cm), numbering: "1")
  set text(font: "New Computer Modern", size: 10.5pt, lang: "en", region: "gb")
  set par(justify: true, leading: 0.6em, spacing: 1em)
  set heading(numbering: "1")
  show heading: set block(above: 1.3em, below: 0.7em)
  show heading: set text(size: 12pt)
  show link: set text(fill: accent)
  show raw: set text(size: 8.3pt)
  show math.equation.where(block: false): box
  show figure.caption: it => align(left, text(size: 8.8pt, par(
    justify: true, [*#it.supplement #context it.counter.display().* #it.body],
  )))
  show figure.where(kind: table): set figure.caption(position: top)
  set table(stroke: none, inset: (x: 5pt, y: 3.2pt), align: left)
  show table: set par(justify: false, leading: 0.45em)

  align(center)[
    #text(size: 16pt, weight: "bold", title)

    The corral project

    #text(size: 9pt, style: "italic")[This article has not been peer reviewed.]
    #if facts.at("tiny", default: false) [

      *These runs are tiny. They test the workflow, and their verdicts mean nothing.*
    ]
  ]
  pad(x: 1.1cm, y: 0.4em, text(size: 9.3pt)[*Abstract.* #abstract])
  body
}

#let plot(name, caption, width: 100%) = figure(
  if name in facts.figures { image(name + ".pdf", width: width) } else [This figure was not drawn.],
  caption: caption, kind: image, placement: auto,
)

#let ruled(header, rows, size: 8.8pt, ..options) = text(size: size, table(
  columns: header.len(), ..options,
  table.header(table.hline(stroke: 0.7pt), ..header.map(strong), table.hline(stroke: 0.4pt)),
  ..rows.flatten(), table.hline(stroke: 0.7pt),
))

#let badge(name) = if verdict(name) == none [not run] else {
  let marks = if field(name, "constant_dependent") == true [#super[†]]
  marks += if by-seed(facts.claims.at(name)) [\*]
  box(text(fill: shades.at(verdict(name)), verdict(name)) + marks)
}
#let topic(words) = strong(words) + h(0.3em)
