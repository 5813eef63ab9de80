// The only way from the tables into the text. What a run did not measure prints as "n/a".
#let facts = json("facts.json")

#let number(value) = if value == none { float.nan } else { float(value) }
#let fixed(value, digits: 2) = {
  let value = number(value)
  if value.is-nan() or value.is-infinite() { return "n/a" }
  let scaled = str(int(calc.round(calc.abs(value) * calc.pow(10, digits))))
  let padded = "0" * calc.max(0, digits + 1 - scaled.len()) + scaled
  let cut = padded.len() - digits
  let sign = if value < 0 and int(scaled) != 0 { "−" } else { "" }
  sign + padded.slice(0, cut) + if digits > 0 { "." + padded.slice(cut) }
}
#let is-below(low, high) = not (number(low).is-nan() or number(high).is-nan()) and low < high
#let whole = fixed.with(digits: 0)
#let minus(words) = words.replace(regex("-(\d)"), found => "−" + found.captures.at(0))
#let typeset(words) = {
  show regex("\^\([^)]*\)|\^−?\d+"): it => super(it.text.slice(1).trim(regex("[()]")))
  words
}
#let horizon(T) = if T == none { "n/a" } else { $2^#calc.round(calc.log(T, base: 2))$ }

#let field(name, key) = facts.claims.at(name, default: (:)).at(key, default: none)
#let verdict(name) = field(name, "verdict")
#let interval(row) = if row == none { "n/a" } else { box(minus(row.interval)) }
#let measured(name) = interval(facts.claims.at(name, default: none))
#let raw-slope(name) = fixed(field(name, "raw"))
#let control-slope(name) = fixed(field(name, "control_raw"))
#let count(test) = facts.claims.values().filter(test).len()
#let out-of(part, total) = if part == total [all] else [#part]
// A claim under each seed, with its weakest verdict first.
#let runs(name) = facts.runs.filter(run => run.claim == name)
#let repeats(name) = runs(name).filter(run => run.is_repeat)
#let by-seed(row) = runs(row.claim).any(run => not run.is_repeat and run.verdict != row.verdict)
#let deciding(row) = runs(row.claim).at(0, default: row)
#let having(word) = facts.claims.values().filter(row => row.verdict == word)

// A claim's checks, in the order of their studies' files.
#let checks(name, ..keys) = facts.checks.filter(row => (
  row.claim == name and keys.named().pairs().all(((key, value)) => row.at(key, default: none) == value)
))
#let check(name, ..keys) = checks(name, ..keys).at(0, default: none)
#let extreme-of(pick, values) = {
  let known = values.filter(value => value != none)
  fixed(if known.len() > 0 { pick(..known) })
}
#let extreme(pick, name, ..keys) = extreme-of(pick, checks(name, ..keys).map(row => row.measured))
#let setting(row, key) = if row == none or row.at(key, default: none) == none { "n/a" } else { str(row.at(key)) }
#let allowance(row) = fixed(if row != none { number(row.most) - number(row.predicted) })
#let value(row, key, digits: 2) = fixed(if row != none { row.at(key, default: none) }, digits: digits)

// A learner is named as "study/base set/label".
#let learner-of(row) = if row == none { "" } else { (row.study, row.base_set, row.learner).join("/") }
#let curve(learner) = facts.means.at(learner, default: ())
#let final(learner, key) = curve(learner).at(-1, default: (:)).at(key, default: none)
#let slope(learner, digits: 2) = fixed(facts.slopes.at(learner, default: none), digits: digits)
#let last-horizon(learner) = horizon(final(learner, "T"))
#let last(learner) = number(final(learner, "mean"))
// Two regrets are compared only at the same horizon.
#let ratio(learner, other) = {
  if last(other) == 0 or final(learner, "T") != final(other, "T") { return float.nan }
  last(learner) / last(other)
}
#let greatest-ratio(learner, other) = {
  let ratios = curve(learner).filter(own => own.fitted).map(own => {
    let its = curve(other).find(its => its.T == own.T and its.mean != 0)
    if its != none { own.mean / its.mean }
  }).filter(value => value != none)
  if ratios.len() > 0 { calc.max(..ratios) } else { float.nan }
}
#let ahead-until(learner, other) = {
  let ahead = curve(learner).filter(own => curve(other).any(its => own.T == its.T and is-below(own.mean, its.mean)))
  horizon(ahead.at(-1, default: (T: none)).T)
}
#let early-slope(learner) = {
  let points = curve(learner)
  let end = points.find(point => point.fitted)
  if end == none or end == points.first() or calc.min(end.mean, points.first().mean) <= 0 { return "n/a" }
  fixed(calc.ln(end.mean / points.first().mean) / calc.ln(end.T / points.first().T))
}
#let span(values, write) = {
  if values.len() == 0 { return "n/a" }
  let (least, most) = (calc.min(..values), calc.max(..values))
  if least == most { write(least) } else [#write(least) to #write(most)]
}
#let horizons(learner) = {
  let all = curve(learner).map(point => horizon(point.T))
  let steps = curve(learner).windows(2).map(((first, next)) => next.T / first.T)
  if all.len() == 0 { "n/a" } else if all.len() > 4 and steps.dedup().len() == 1 [#all.at(0), #all.at(1), …, #all.last()] else {
    all.join(", ", last: " and ")
  }
}
#let fitted-range(learner) = span(curve(learner).filter(point => point.fitted).map(point => point.T), horizon)
#let exact-until(learner) = horizon(curve(learner).filter(point => point.simulator == "exact").at(-1, default: (T: none)).T)
#let run-count(..learners) = span(learners.pos().map(curve).flatten().map(point => point.runs), str)
#let learners-in(..studies) = facts.means.keys().filter(name => name.split("/").first() in studies.pos())
#let runs-per-instance(study) = str(facts.played.at(study, default: "n/a"))
// The phases of a worst instance that the search found. One of a designed family has none.
#let worst-phases(learner) = {
  let label = final(learner, "instance")
  if label != none and label.starts-with("{kind: phases") { yaml(bytes(label)) }
}

#let excess(step) = number(facts.at("steps", default: (:)).at(step, default: none))
#let click-ratio(world) = {
  let row = facts.at("clicks", default: (rows: ())).rows.find(row => row.first() == world)
  number(if row != none { row.last() })
}

// Text that is true only under these verdicts. Under others, the claims are stated plainly instead.
#let given(expected, body) = {
  if expected.pairs().all(((name, word)) => verdict(name) == word) { return body }
  for name in expected.keys().filter(name => verdict(name) != none) [
    #let row = facts.claims.at(name)
    #if by-seed(row) [
      The claim “#typeset(row.statement)” counts as #row.verdict, since under seed #deciding(row).seed one of its
      checks gave #interval(deciding(row)), where the rule is “#typeset(minus(deciding(row).rule))”.
    ] else [
      The claim “#typeset(field(name, "statement"))” is #verdict(name), at #measured(name).
    ]
  ]
}
#let holds(..names) = {
  let (..claims, body) = names.pos()
  given(claims.map(name => (name, "reproduced")).to-dict(), body)
}
// Text that is true only if some numbers are in a certain order.
#let if-below(low, high, body) = if is-below(low, high) { body }
