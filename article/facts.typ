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

// A learner is named as "study/base set/label".
#let curve(learner) = facts.means.at(learner, default: ())
#let slope(learner) = fixed(facts.slopes.at(learner, default: none))
#let last-horizon(learner) = horizon(curve(learner).at(-1, default: (T: none)).T)
#let last(learner) = number(curve(learner).at(-1, default: (mean: none)).mean)
#let ratio(learner, other) = if last(other) == 0 { float.nan } else { last(learner) / last(other) }
#let ahead-until(learner, other) = {
  let ahead = curve(learner).zip(curve(other)).filter(((own, its)) => own.mean < its.mean)
  horizon(ahead.at(-1, default: ((T: none),)).at(0).T)
}
#let early-slope(learner) = {
  let points = curve(learner)
  let end = points.find(point => point.fitted)
  if end == none or end == points.first() or calc.min(end.mean, points.first().mean) <= 0 { return "n/a" }
  fixed(calc.ln(end.mean / points.first().mean) / calc.ln(end.T / points.first().T))
}
#let fitted-range(name) = {
  let row = checks(name).find(row => row.measured == field(name, "measured"))
  let points = if row == none { () } else { curve((row.study, row.base_set, row.learner).join("/")) }
  let fitted = points.filter(point => point.fitted).map(point => horizon(point.T))
  if fitted.len() == 0 [n/a] else [#fitted.first() to #fitted.last()]
}
#let excess(step) = number(facts.at("steps", default: (:)).at(step, default: none))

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
#let if-below(low, high, body) = {
  if not (number(low).is-nan() or number(high).is-nan()) and low < high { body }
}
