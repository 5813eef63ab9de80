// Type no result here. Take each from facts.typ, and put a sentence that rests on a verdict inside
// `holds` or `given`, or one that rests on an order of numbers inside `if-below`.
#import "style.typ": *

#let corral = "sqrt-base/band/corral"
#let uniform = "sqrt-base/band/uniform"
#let base = "sqrt-base/band/alone:exp3"
#let of-the-authors(row) = row.source in ("talk", "paper")

#show: paper.with(
  title: [\[Re\] Corralling a Band of Bandit Algorithms],
  abstract: [
    CORRAL is a master algorithm that runs several bandit algorithms at once. It is proved to do almost as well as the
    best of them would do alone, if that one is stable. Its paper gives rates of regret in the horizon $T$, and no experiment.
    We measure those rates on the worst instances that we could find or build, for up to #last-horizon("log-factor/restarted/corral") rounds,
    mostly with an approximate simulator.
    #holds("corral-sqrt", "uniform-two-thirds", "exp3-linear-no-restarts")[CORRAL keeps its base's
      $sqrt(T)$, up to a logarithm, where two simpler masters pay $T^(2\/3)$ and $T$.]
    #holds("corral-iid", "corral-hybrid")[Over two contextual bandit algorithms, it has $sqrt(T)$ on i.i.d. data and $T^(3\/4)$ on hybrid data, again up to logarithms.]
    #if-below(10, ratio(corral, base))[It does not keep the base's regret: at
      our default constants and $T =$~#last-horizon(corral), its worst regret is #whole(ratio(corral, base)) times that of its base.]
    We frame #count(of-the-authors) claims that test or extend the authors' statements, and
    #out-of(count(row => of-the-authors(row) and row.verdict == "reproduced"), count(of-the-authors)) are reproduced.
    #holds("remark-counter-example")[But a remark that the paper leaves unproved fails for a base that clips its losses.]
    #holds("prepaid-keeps-regret")[We also give a master that credits each base with its stated regret bound. On the same problem, its worst regret is about
      #fixed(greatest-ratio("prepaid/band/prepaid", "prepaid/band/alone:exp3"), digits: 1) times that of its base, or less, at each horizon that we tried from $T = 2^20$.]
  ],
)

= Introduction

A bandit algorithm plays for $T$ rounds, which are its _horizon_. In each it may see a context, picks one of $K$ arms, and
observes the loss of that arm alone. Its _regret_ is its expected total loss, less that of the best policy in some class, where a
policy maps contexts to arms. We call the growth of regret in $T$, such as $sqrt(T)$, its _rate_.

There are many such algorithms, and each is good under its own assumptions. So one would like a
_master_ that runs $M$ of them as its _bases_, follows one in each round, and does about as well as the
best would do alone. The obvious master treats the bases as arms, and runs EXP3 #cited("auer") over them.
But a base learns only when it is followed. One that starts badly may be followed so seldom that it never improves,
although it would have won alone. It then _starves_ (@example).

Agarwal, Luo, Neyshabur and Schapire designed CORRAL to prevent that. Their paper #cited("paper") and the slides of their
talk #cited("talk") are wholly theoretical. We wrote the algorithms afresh, and ask whether the stated rates can be seen, and at what constants.
@main-rates measures the main rates, and @application the talk's table for contextual bandits. @theorem tests the theorem and
its assumption, and @selection turns to model selection and the open problems.
@prepaid gives a master of our own, whose bound has no logarithm.
@practice is a short account of practical use. The project's HTML report has the experiments that are not described here, and @all lists every claim.

#plot("example", width: 86%)[Starvation. EXP3 without mixing and a fixed arm meet a bait (@method) with $b = T\/8$, $Delta = 1\/4$, $r = 1\/2$ and
  $T = 2^16$. Above is the mean loss of what each base proposes, and below is its probability under each master. All three masters restart their bases.
  Here uniform exploration has $gamma = 2 T^(-1\/3)$, and CORRAL has $eta = 1\/sqrt(T)$. Lines are means of #runs-per-instance("example") runs, and bands are two standard errors.] <example>

= CORRAL and its rivals <masters>

Each master draws a base from a distribution $p$, and gives importance-weighted feedback: the drawn base gets its loss divided by its
probability, and the others get 0. This is unbiased, but as large as $1\/p$. So a base is told a bound $rho$ on its losses, which is its _range_, and is tuned to that.

CORRAL (@algorithm) differs from the EXP3 master in two main ways. First, it moves $p$ by online mirror descent with the log
barrier #cited("barrier"), under which a losing base's probability falls as the inverse of its loss, and not exponentially. Second, the master keeps a
learning rate for each base, and raises it whenever that base's $1\/p$ passes a threshold. A base can thus come back faster than it left.

#figure(kind: "algorithm", supplement: [Algorithm], placement: auto,
  caption: [CORRAL, with the restarts of the paper's Appendix D. Our default learning rate is $eta = sqrt(M\/T)$.],
  block(width: 100%, stroke: (y: 0.7pt), inset: (x: 0.4em, y: 0.7em), align(left, text(size: 9.3pt)[
    Let $gamma = 1\/T$ and $beta = e^(1\/ln T)$. For each base $j$, let $p_j = overline(p)_j = 1\/M$,
    $eta_j = eta$ and $rho_j = 2M$. Then, in each round:
    + Show the context to every base. Draw a base $i$ from $overline(p)$, play its proposal, and observe
      the loss $f$.
    + Let $ell_i = f\/overline(p)_i$, and $ell_j = 0$ for the other bases. Give each base its $ell_j$.
    + Replace each $1\/p_j$ with $1\/p_j + eta_j (ell_j - lambda)$, for the $lambda$ that makes $p$
      sum to 1. Let $overline(p) = (1 - gamma) p + gamma\/M$.
    + For each base with $1\/overline(p)_j > rho_j$, let $rho_j = 2\/overline(p)_j$, multiply
      $eta_j$ by $beta$, and restart that base with the range $rho_j$.
  ])),
) <algorithm>

A base whose regret alone is at most $R$ is _stable_ with exponent $alpha$ if, under such feedback, its regret is at most
$EE[rho^alpha] R$, where $rho$ is the greatest $1\/p$ that it meets. The paper's Theorem 4 then bounds CORRAL's regret, up to constants and logarithms, by
$ M / eta + T eta - (EE[rho]) / eta + EE[rho^alpha] R. $
The negative term comes from the rising learning rates, and pays for the last one. With $eta$ of order
$1\/sqrt(T)$, a base with $R = sqrt(T)$ and $alpha = 1\/2$ keeps its rate, and one with
$R = T^(2\/3)$ and $alpha = 1\/3$ gets $T^(3\/4)$. The paper's theorems hide their logarithms. We derive them from its Lemma 13, and so predict
$sqrt(T) ln T$ and $T^(3\/4) sqrt(ln T)$.

#topic[The rivals] draw from $(1 - gamma) w + gamma\/M$. Here $w_j prop exp(-eta L_j)$, $L_j$ is the sum of the weighted losses of base $j$, and
$eta = sqrt(2 ln M\/(M T))$ by default. The _EXP3 master_ has $gamma = 0$. _Uniform exploration_ has $gamma = (M\/T)^(1\/3)$. It is the approach of Maillard and Munos
#cited("maillard") as the talk describes it, and should pay $T^(2\/3)$ over a $sqrt(T)$ base. Each rival has two forms. One restarts its bases at CORRAL's thresholds.
The other never does, and gives them the range 1 under the EXP3 master, or $M\/gamma$ under uniform exploration.

= Method <method>

#topic[A rate is a worst case.] On a benign instance no base starves. So at each horizon we tune each learner afresh, and look for the
instance that hurts it most. Unless we say otherwise, losses are Bernoulli, with means that are constant within phases. Differential evolution #cited("storn")
searches over the lengths and means of a few phases, and families that we designed compete with what it finds. The first appendix has the details. Where we give a grid for a family, its worst
point may be refined by a local search. One set of seeds picks the worst instance, which is stored, and another measures it. “Worst” always means the worst that we found.
Regret is computed from the mean losses. Every instance is oblivious: its losses do not react to the play.

The usual family is the _bait_, which has three arms. For the first $b$ rounds, arms 0 and 1 have the mean loss 1/2, and arm 2 has 0. Afterwards arms 0 and 1 have
$1\/2 plus.minus Delta$, in an order that each run draws, and arm 2 has $r$.

#topic[The horizons must be very long.] From a hundred rounds to a million, the ratio of $sqrt(T) ln T$ to $T^(2\/3)$ changes by less than a factor of 2.
We reach longer horizons by τ-leaping #cited("gillespie"), or _leaping_ for short. The simulator freezes every algorithm
for as many rounds as would change its probabilities by a set share, the _tolerance_, and draws the total
losses of those rounds at once. *Every number in @main-rates to @selection comes from leaping, unless it is said to be exact.*

Leaping is biased. The tolerance starts at a tenth, and is divided by 4 until mean regret agrees with that of leaps four times finer, within 5% or within their noise.
#let leaps = facts.leaps.map(row => row.ratio)
The report gives the error that is left, in #leaps.len() comparisons at horizons from #span(facts.leaps.map(row => row.horizon), horizon). They are on instances of the kinds that follow, and the reference is exact simulation, or at the
longest horizon far finer leaps. Mean regret is from #extreme-of(calc.min, leaps) to #extreme-of(calc.max, leaps) times the reference's. The refinement matters: without it, one of the
ramps of @main-rates gives #extreme-of(calc.min, facts.unrefined_leaps). So the experiment on that family fixes the tolerance at
#setting(curve("uniform-restarts/band/uniform").at(-1, default: none), "leap_tolerance") throughout, with no further check.

#topic[Slopes and levels.] The _raw slope_ is the least-squares slope of the logarithm of mean regret against $ln T$. The _adjusted slope_ first divides regret by the
power of $ln T$ that the theory predicts, which we never fit. A slope tests that a rate is reached. An upper bound is tested by its _level_, which is the greatest ratio of mean regret to the bound over the
horizons. The paper gives no constant for such a bound. So in @application and @selection, an upper limit is twice the level in a pilot at another horizon, rounded up to a power of 2, and a lower limit starts from half of that level. The notes in `results/claims.csv` say how the other limits were chosen. Brackets give 95% bootstrap intervals over the runs.

#topic[Verdicts.] Each claim has a rule. Each one reported here also has a _control_, which is a learner or an instance that should fail that rule. A claim is _reproduced_ if
its whole interval meets the rule and the control's whole interval does not. It is only _consistent_ if the control does not clearly fail, or if only a logarithm tells its rate from a neighbouring one.
It is _not reproduced_ if its interval lies wholly outside the rule, and _inconclusive_ otherwise. A claim with several checks or seeds gets its
weakest verdict, or is inconclusive if the seeds flatly disagree.

= The main rates <main-rates>

#topic[The experiment.] There are three arms and two bases. One base learns on arms 0 and 1, and the other always plays arm 2. A master's regret is against the best of the three arms, and
that of the learning base alone is against the better of its two. That base estimates each arm's total loss by importance weighting, and is one of these, with $K = 2$:

- *EXP3* has the learning rate $nu = sqrt(2 ln K\/(rho K T))$, and mixes in a uniform arm with probability $min{1, K rho nu}$. It has $R$ of order $sqrt(T)$, and $alpha = 1\/2$.
- *ε-greedy* plays a uniform arm with probability $min{1, (K rho\/T)^(1\/3)}$, and otherwise the arm of least estimate. On instances like ours it has $R$ of order $T^(2\/3)$, and $alpha = 1\/3$.

The masters have their defaults, and the horizons are #horizons(corral). Play is exact up to #exact-until(corral). The search has three phases, and competes with the baits and the _ties_ of the first appendix.
There are three exceptions. Uniform exploration with restarts meets the search and the _ramps_ of that appendix. The EXP3 master with restarts is played only as far as it is exact.
The one with no restarts meets the attacks that are described below, and is exact up to #exact-until("taper/band/exp3-no-restarts").

#plot("headline")[The main rates. Above is the worst regret found, divided by $sqrt(T)$ so that this rate is flat. Below is the raw slope over three steps of the horizon.
  Each point has its own tuning and runs. The rivals' solid curves have no restarts, and their dashed curves have them. The EXP3 master's solid curve leaves the top of its panel. The labels give the predicted rate and the raw slope of @rates.] <headline>

#let rate(title, predicted, name, ..keys) = {
  let row = check(name, ..keys)
  let control = if row != none and row.at("control_measured", default: none) == none [–] else { value(row, "control_measured", digits: 3) }
  (title, predicted, fitted-range(learner-of(row)), run-count(learner-of(row)), value(row, "raw", digits: 3), interval(row), control, badge(name))
}
#figure(placement: auto,
  caption: [The main rates. The adjusted slope must be within #setting(check("corral-sqrt"), "tolerance") of the predicted exponent, or for a linear rate no further below it.
    A control's slope is adjusted in the same way as its row's, and is fitted over the longer horizons. CORRAL over EXP3 and uniform exploration with no restarts are each other's controls, and the latter
    is also that of the EXP3 masters. The other controls play baits with $b = 0$: for a base alone it is the other base, and in the last row it is the same CORRAL.],
  ruled(([Learner], [Predicted], [Fitted over], [Runs], [Raw], [Adjusted], [Control], [Verdict]), size: 8.2pt, inset: (x: 3pt, y: 3.2pt), (
    rate([EXP3 alone], $sqrt(T)$, "base-alone"),
    rate([CORRAL over it], $sqrt(T) ln T$, "corral-sqrt"),
    rate([Uniform, no restarts], $T^(2\/3)$, "uniform-two-thirds", study: "sqrt-base"),
    rate([Uniform, restarts], $T^(2\/3)$, "uniform-two-thirds", study: "uniform-restarts"),
    rate([EXP3 master, no restarts], $T$, "exp3-linear-no-restarts"),
    rate([EXP3 master, restarts], $T$, "exp3-linear"),
    rate([EXP3 master, mixing], $T^(3\/4)$, "exp3-floor-three-quarters"),
    rate([ε-greedy alone], $T^(2\/3)$, "slow-base-alone"),
    rate([CORRAL over it], $T^(3\/4) sqrt(ln T)$, "corral-three-quarters"),
  )),
) <rates>

#topic[The result] is in @headline and @rates.
#holds("corral-sqrt", "uniform-two-thirds", "exp3-linear-no-restarts")[The rates separate as the authors said. Over EXP3, CORRAL has the raw slope #slope(corral). With no restarts,
  uniform exploration has #slope(uniform), and the EXP3 master has #slope("taper/band/exp3-no-restarts").]
These fits use only the longer horizons. Over the shorter ones, from end to end, CORRAL's raw slope is #early-slope(corral).
#holds("corral-three-quarters", "slow-base-alone")[A slow base has its price too: ε-greedy has the raw slope #raw-slope("slow-base-alone") alone, and CORRAL over it has #raw-slope("corral-three-quarters").]
The results over ε-greedy hold only for instances like ours, whose losses are independent within long phases. An adaptive adversary, which the paper allows, makes its regret linear by giving its leading arm the loss 1. So do
oblivious losses that swap between its arms in every round.

#topic[The constants.] At $T =$~#last-horizon(corral), CORRAL's worst regret is #whole(ratio(corral, base)) times the worst of EXP3 alone.
#if ahead-until(uniform, corral) != "n/a" [Uniform exploration with no restarts still has less regret than CORRAL at $T =$~#ahead-until(uniform, corral).]
#let found = worst-phases(corral)
#if found != none [CORRAL's worst instance at #last-horizon(corral) has the mean losses
  #found.losses.enumerate().map(((k, means)) => [(#means.map(str).join(", "))#if k < found.ends.len() [ until round $2^#fixed(calc.log(found.ends.at(k), base: 2), digits: 1)$]]).join(", ", last: ", and then ").]
Such an attack (@attack) makes the base look slightly worse than the fixed arm, while one of its own arms is very bad. Each threshold that the base crosses then restarts it, and it
must find the bad arm again on ever less feedback.

#plot("attack", width: 94%)[One run of each master over EXP3, on the worst instance that the search found for it. From the top, the rows give the arms' mean losses, the
  probability of drawing each base, and the regret so far against the arm that is best in the end. The EXP3 master here has restarts, and is the dashed curve of @headline. The letters k and G stand for $10^3$ and $10^9$.] <attack>

#topic[Attacking the EXP3 master.] The authors say that EXP3 does not work, and give no rate for it, so those that we predict are our own. With restarts it is easy to defeat. A short lead for the fixed arm takes the base's probability to about $1\/T$, and
the base is restarted with a range so large that it hardly learns again. Without restarts a plain bait does little, because the fixed arm's early lead pays for the later loss.

The _taper_ starves the base while giving almost no such lead. Until $T\/4$, the fixed arm loses nothing, and both of the base's arms lose $min{1, 2\/(eta t)}$ in round $t$. That takes the base's probability to the order of $1\/T$, for a
lead of order $sqrt(T) ln T$. Until $T\/2$, only the base's bad arm loses, and it loses 1. If that arm is played even once, the base is charged about $T$, and the master does not return to that base. From $T\/2$ on, the fixed arm loses 1 as well.
The _trap_ and the _ladder_ also teach the base to prefer its bad arm, so that it is more likely to be played (@starvers). The ladder does this with losses of one exact size, whose steps land the odds against the base on a fixed share of $T$.
#let starved = curve("taper/band/exp3-no-restarts")
#if starved.len() > 0 and starved.all(point => point.instance.starts-with("ladder")) [The ladder is the worst of the three at every horizon, and at the last the master's regret on it is
  #fixed(starved.last().mean / starved.last().T)#h(0.1em)$T$.]

The EXP3 of Auer and others #cited("auer") also mixes in uniform draws, with $gamma = sqrt(M ln M\/((e - 1) T))$ and $eta = gamma\/M$. We ran that master with restarts, against the search, the baits and the ties, at the longer horizons.
#holds("exp3-floor-three-quarters")[Its mixing keeps $rho$ of order $sqrt(T)$, so the base's $sqrt(rho T)$ is of order $T^(3\/4)$. That is the rate that we find (@rates).]

#topic[The rising learning rate.] We repeated CORRAL's experiment over EXP3 with $beta = 1$, at $T =$~#horizons("increasing-rate/band/constant"), with #run-count("increasing-rate/band/constant") runs.
The rule is that the slope grows by more than #fixed(field("increasing-rate", "predicted")).
#holds("increasing-rate")[It goes from #slope("increasing-rate/band/corral") to #slope("increasing-rate/band/constant"), both raw. In the control, which has $b = 0$, it grows by #value(check("increasing-rate"), "control_measured", digits: 3).]

#topic[The logarithm and the restarts.] We also ran CORRAL over EXP3 at $T =$~#horizons("log-factor/restarted/corral"), with #run-count("log-factor/restarted/corral") runs. It met the search, and baits with $r = 1$,
$b in {0, T^(3\/4), T\/16}$ and $Delta in {1\/2, 2\/sqrt(T)}$. The adjusted slope must be within #setting(check("log-factor"), "tolerance") of 1/2, which is fine enough to see a factor of $ln T$, and EXP3 alone is the control.
#holds("log-factor")[That factor is real: the raw slope is #value(check("log-factor"), "raw", digits: 3), and the adjusted one is #measured("log-factor").]
If a restart only retunes the base, and lets it keep its estimates, the worst regret at the last horizon is
#fixed(ratio("log-factor/only retuned/corral", "log-factor/restarted/corral")) times as large. The paper does not prove that such a base is stable.

#topic[Was the comparison fair?] We also tuned CORRAL and both forms of uniform exploration over EXP3, on geometric grids and in up to four turns with the search, at $T =$~#horizons("best-tuned/band/corral").
CORRAL's $eta$ ranged from $1\/T$ to $64\/sqrt(T)$. The rival's ranged from $T^(-3\/4)$ to $16\/sqrt(T)$, and its $gamma$ from $T^(-1\/2)$ to $T^(-1\/8)$. Each point has #run-count("best-tuned/band/corral") runs. The rival's rule is that of @rates, and CORRAL is its control. The rival with restarts did not meet the ramps here, so its worst regret may be understated.
#holds("best-tuned-uniform")[The rates stay apart. From #fitted-range("best-tuned/band/corral"), the raw slopes are #slope("best-tuned/band/corral", digits: 3) for CORRAL, and
  #slope("best-tuned/band/uniform", digits: 3) and #slope("best-tuned/band/uniform-no-restarts", digits: 3) for the rival with restarts and without.]
Tuned CORRAL still pays #whole(ratio("best-tuned/band/corral", base)) times its base's worst regret. We did not tune the EXP3 master, since with no restarts its worst case is a rare event that our search is not built to find.

= The talk's application <application>

#let iid(label) = "contextual-iid/band/" + label
#let hybrid(label) = "contextual-hybrid/band/" + label
ILOVETOCONBANDITS #cited("iltcb") has the rate $sqrt(T)$ on i.i.d. data. BISTRO+ #cited("bistro-plus") has only $T^(2\/3)$, but keeps it on _hybrid_ data, whose contexts are i.i.d. and whose losses an adversary chooses.
The talk's table, which is the paper's Corollary 8, says that one CORRAL over both has $sqrt(T)$ on the first kind and $T^(3\/4)$ on the second.

#topic[The experiment.] There are $K = 2$ arms, and three equally likely contexts $x in {0, 1, 2}$. Regret is against the $N = 6$ policies $bb(1){x >= j}$ and $bb(1){x < j}$ for $j in {0, 1, 2}$, which both bases use.
ILOVETOCONBANDITS solves its optimisation problem after the rounds $t = 1, 2, 4, dots$, and gives each arm a probability of at least $min{1\/(2K), sqrt(rho ln(16 t^2 N\/delta)\/(K t))}$, with $delta = 1\/20$. We lower its constant $psi$ from 100 to 1,
since its regret grows in proportion to that. BISTRO+ gives each arm at least $min{1\/K, (rho ln N\/(K T))^(1\/3)}$. CORRAL has the corollary's $eta = 1\/sqrt(K T ln N)$ on all data, and uniform exploration has restarts.

The search chooses all six mean losses, in one phase for i.i.d. data and in two for hybrid data. In the families that compete with it, each run draws a target among the four policies that use the context. The target's arm has the mean loss $1\/2 - Delta$, and
the other $1\/2 + Delta$. On i.i.d. data, $Delta in {1\/2, 1\/8, T^(-1\/6), T^(-1\/3), 4\/sqrt(T)}$. On hybrid data it is 1/2, but until a switch at $T\/16$, $T\/8$, $T\/4$ or $T\/2$, the context 1 has $Delta = -1\/8$.
The horizons are #horizons(iid("corral")), since at shorter ones a starved BISTRO+ takes most of the run to learn. A point has #run-count(iid("corral")) runs on i.i.d. data, and #run-count(hybrid("corral"), hybrid("alone:iltcb")) on hybrid data.

#let applied(title, data, stated, name, ..keys) = {
  let row = check(name, ..keys)
  (title, data, stated, slope(learner-of(row)), typeset(setting(row, "rule")), interval(row), value(row, "control_measured"), badge(name))
}
#figure(placement: auto,
  caption: [The talk's application table, in the first four rows, and two claims of our own. ILTCB is ILOVETOCONBANDITS. Under a rule on a rate, the measured value is the adjusted slope, and the log power is the power of $ln T$ that is removed.
    Under the other rules it is the level, which is to be compared with the rule's constant. For a lower limit, the level is the least ratio. The control is measured in the same way. It is Epoch-Greedy (@theorem) on the designed family in the second row, ILTCB alone in the fourth, and BISTRO+ alone in the others.],
  ruled(([Learner], [Data], [Talk], [Raw slope], [Rule], [Measured], [Control], [Verdict]), size: 8.2pt, inset: (x: 3pt, y: 3.2pt),
    columns: (auto, auto, auto, 3.2em, 1fr, auto, auto, auto), (
    applied([ILTCB], [i.i.d.], $sqrt(T)$, "iltcb-iid", base_set: "band"),
    applied([BISTRO+], [hybrid], $T^(2\/3)$, "bistro-plus-hybrid"),
    applied([CORRAL], [i.i.d.], $sqrt(T)$, "corral-iid"),
    applied([CORRAL], [hybrid], $T^(3\/4)$, "corral-hybrid"),
    applied([ILTCB], [hybrid], [–], "iltcb-fails-hybrid"),
    applied([CORRAL], [one hybrid], [–], "corral-hybrid-tight"),
  )),
) <talk-table>

#plot("application")[The talk's application. Regret is divided by the power of $T$ that is predicted for CORRAL, so that this rate is flat, and each number is a raw slope.
  The first two panels have each learner's worst instance, and the third has one designed instance. Each base alone climbs in one of the first two panels.] <talk-figure>

#topic[The result] is in @talk-table and @talk-figure.
#holds("iltcb-iid", "bistro-plus-hybrid", "corral-iid", "corral-hybrid")[All four of the talk's rates hold, and each base alone breaks one of the limits that CORRAL keeps. With $psi = 100$,
  ILOVETOCONBANDITS meets its rule too, at #interval(check("iltcb-iid", base_set: "at the ψ of its paper")).]
At the last horizon, CORRAL's worst regret is #fixed(ratio(iid("corral"), iid("alone:iltcb")), digits: 1) times that of the better base on i.i.d. data, and #whole(ratio(hybrid("corral"), hybrid("alone:bistro_plus"))) times on hybrid data.
#let beside = (iid, hybrid).map(data => ratio(data("corral"), data("uniform")))
It is #fixed(beside.first(), digits: 1) and #fixed(beside.last(), digits: 1) times that of uniform exploration.
#if beside.all(times => is-below(1 / 2, times) and is-below(times, 2)) [So this experiment shows no clear advantage over that master.]

The corollary is only an upper bound. To see whether it is reached, we ran the hybrid instance with its switch at $T\/2$, and $Delta = -2^(-16)$ in context 1 before that. ILOVETOCONBANDITS builds a lead on it, starves BISTRO+, and is then wrong.
We chose it in a pilot, in which $Delta = -1\/8$ failed the rule, and measured it at other horizons: #horizons("hybrid-tight/band/corral").
#holds("corral-hybrid-tight")[With #run-count("hybrid-tight/band/corral", "hybrid-tight/band/alone:bistro_plus") runs a point, CORRAL has the raw slope #slope("hybrid-tight/band/corral"), and BISTRO+ alone has #slope("hybrid-tight/band/alone:bistro_plus"). So CORRAL at this $eta$ does not keep that base's rate.]

= The theorem and its assumption <theorem>

#topic[The inequality.] Theorem 4 bounds an expectation, but the proof of Lemma 13 behind it gives an inequality that must hold on every run. For each base $i$, let $u$ have the weight $1\/(T M)$ on every other base, and the rest on $i$.
With the last threshold $rho_i$, and in a form with our own constants,
$ sum_t chevron.l p_t - u, ell_t chevron.r + (rho_i - 2M) / (40 eta ln T) <= (M ln T) / eta + sum_t sum_j eta_(t,j) p_(t,j)^2 ell_(t,j)^2. $
We recorded both sides in two experiments with the arms and bases of @main-rates. The first is exact, over EXP3 without mixing, with $eta in {1\/sqrt(T), 16\/sqrt(T), 1}$ and $T =$~#horizons("theorem/band/small").
It has #runs-per-instance("theorem") runs on each bait with $Delta = 2\/5$, $r = 9\/10$ and $b in {0, T\/16, T\/4}$. The second makes the term in $rho_i$ large. It is over ε-greedy, with the default $eta$ and $T =$~#horizons("theorem-terms/band/corral").
It has #runs-per-instance("theorem-terms") runs on each bait with $Delta = 1\/2$, $r = 1$ and $b in {0, T^(2\/3), T^(3\/4), T^(5\/6), T\/16}$, and on one with $Delta = T^(-1\/3)$ and $b = 0$.
#holds("theorem-bound")[The inequality held on every run, as it did with the paper's constants. For the base with the least slack, the left side was at most #extreme(calc.max, "theorem-bound", kind: "bound") of
  the right. In the second experiment, a control with $beta = 1$ reached #value(check("theorem-bound", study: "theorem-terms", kind: "bound"), "control_measured", digits: 1) times the right side.]

#topic[Stability.] We measured $alpha$ for the paper's four contextual bases, in its weak sense, in which a base is told $rho$. Two are those of @application. EXP4 #cited("auer") has no mixing, and the learning rate $sqrt(2 ln N\/(rho K T))$.
Epoch-Greedy #cited("epoch-greedy") plays one uniform arm in its epoch $k$, and then its best policy for $ceil(sqrt(k\/(rho K ln N)))$ rounds. The paper analyses a form of it that explores first, which is in the report.

A base runs alone, on the families of @application, and gets weighted feedback with probability $1\/rho$.
ILOVETOCONBANDITS and Epoch-Greedy have i.i.d. data, with $Delta$ from $2^(-19)$ to 1/2. BISTRO+ and EXP4 have $Delta$ from $2^(-10)$ and $2^(-6)$ to 1/2, either throughout, or after $T\/4$ rounds with $Delta = -1\/8$ in every context.
The horizon is #last-horizon("stability/default/alone:iltcb"), except that EXP4 is played exactly, for #last-horizon("stability-control/default/alone:exp4") rounds. A point has #run-count(..learners-in("stability", "stability-hybrid", "stability-control")) runs, as its noise requires.
The probability of feedback may also vary against the base, so two further schedules compete. One cuts the run into 32 blocks, and the first of those into doublings. It gives full feedback in each block that follows one in which the base did worse than uniform play. The other, for BISTRO+ and EXP4 only, gives full feedback until $T\/4$.

Tuning a base to $rho$ gives the predicted exponent almost by construction. So each base also runs with less exploration. We divide the least probability by 64 for ILOVETOCONBANDITS and by 4 for BISTRO+, make Epoch-Greedy's
greedy stretches 64 times as long, and multiply the learning rate of EXP4 by 4. The control is that variant, or for BISTRO+ the default with no switch, left at its tuning for $rho = 1$.
The rule bounds two exponents by $alpha +$~#allowance(check("stability-iltcb")): the slope of worst regret in $rho$, and the least $a$ for which regret never passes $2 rho^a$ times its value at $rho = 1$.
#holds("stability-iltcb", "stability-epoch-greedy", "stability-bistro-plus", "stability-exp4")[All four bases meet it under both tunings, and every control fails it (@stability).]

#plot("stability", width: 84%)[Stability. Each curve is a base's worst regret, divided by its value at $rho = 1$ and by $rho^alpha$ for the paper's $alpha$. So a stable base is flat or falls.
  “Never restarted” is the control, which is not told $rho$. Each number is the slope of regret in $rho$, and bands are 95% intervals.] <stability>

#topic[The Remark.] The paper remarks, without proof, that all the bases that proposed the played decision may share its loss, divided by their summed probability, with the same guarantee. But stability fixes the probability of
feedback before a base proposes, while under the Remark it depends on the proposal. Our example has no contexts, and three arms with the mean losses 3/10, 4/10 and 4/10. One base plays arm 0 or 2 at random. The other is the EXP3 of @main-rates on arms 0 and 1,
except that it clips each weighted loss at 1, and is always tuned to $rho = 1$. Under the feedback of @algorithm, the rounds in which it is fed are a fair sample of i.i.d. data, and each round is one of them with probability at least $1\/rho$. So it is weakly stable, with
$alpha = 1$. Under the Remark it hears more often of the losses of arm 0, which is popular, and so comes to avoid the best arm.

We gave CORRAL the $eta = 1\/(40 R ln T)$ of the paper's Theorem 5, with $R = sqrt(4 T ln 2)$, and made #runs-per-instance("remark-broken") runs at each of $T =$~#horizons("remark-broken/band/agreeing"). The rule is that of a linear rate in @rates.
#let first-term(T) = 2 * 40 * calc.sqrt(4 * T * calc.ln(2)) * calc.pow(calc.ln(T), 2)
#holds("remark-counter-example")[The raw slope is #slope("remark-broken/band/agreeing") with sharing, and #slope("remark-broken/band/weighted") in the control, which has none. There regret is at most
  #extreme-of(calc.max, curve("remark-broken/band/weighted").map(point => point.mean / first-term(point.T))) of the bound's term $M ln T\/eta$. So the Remark does not follow from weak stability alone.]
#holds("remark-sharing")[The report has bases for which sharing is harmless or helps.]

= Model selection and the open problems <selection>

#topic[Selecting the correct prior.] In the paper's Corollary 11, each base is Thompson sampling #cited("thompson") under its own prior, and one prior is true. We cut $K = 12$ arms into $M = 3$ equal groups. Under prior $i$, the best arm is
uniform in group $i$, with the mean loss $1\/2 - Delta$. The rest of that group has $1\/2 + Delta$, and every other arm has $1\/2 - Delta + m Delta$. We take the worst true prior, $Delta in {1\/4, T^(-1\/4), 4\/sqrt(T)}$ and $m in {1\/2, T^(-1\/4)}$.
A base updates its exact posterior with the unweighted loss of each round in which it is drawn. CORRAL has the corollary's $eta = sqrt(M\/(T K))$, and there are #run-count("priors/band/corral") runs at each of $T =$~#horizons("priors/band/corral").
#let selected = check("corollary-11", study: "priors", learner: "corral")
#holds("corollary-11")[CORRAL's Bayesian regret is at most #value(selected, "measured") times $sqrt(T) ln T$, against a limit of #setting(selected, "most"), while each base alone has linear regret under some other prior.]
CORRAL's raw slope is #slope("priors/band/corral"), and that of uniform exploration with restarts is #slope("priors/band/uniform"). At the last horizon, CORRAL's regret is #fixed(ratio("priors/band/corral", "priors/band/uniform")) times that master's.

#topic[Must regret grow as a power of $M$?] The authors ask whether a master could pay only $ln M$, with the rest of its bound unchanged. We added to the bait a fourth arm that always loses 1. One EXP3 plays arms 0 and 1, and $M - 1$ others play arms 2 and 3, for $M in {8, 16, 32, 64}$.
The baits have $Delta = 1\/2$, $r = 1$, and $b = 0$ or from $T^(3\/4)$ to $T^(27\/32)$, at $T =$~#last-horizon("best-eta/M = 8/corral"). For each $M$, CORRAL has its best $eta$ from $1\/sqrt(T)$ to $32\/sqrt(T)$, and #run-count("best-eta/M = 8/corral") runs.
#holds("dependence-on-m")[Its slope in $M$ is #measured("dependence-on-m"), which is within the rule's #setting(check("dependence-on-m"), "tolerance") of 1/2. A control that keeps $eta = sqrt(2\/T)$ has #control-slope("dependence-on-m").]
This speaks of CORRAL, and does not settle the question for other masters.

#topic[Can a master inherit each base's own rate?] This is the authors' other open problem, and we do not settle it either. #holds("corral-three-quarters", "corral-hybrid-tight")[@main-rates and @application show that CORRAL, at the $eta$ that suits a fast base, loses a slow base's rate.]
For nested classes of policies, Marinov and Zimmert #cited("marinov") state that no algorithm has the optimal guarantee for every class at once.

#include "prepaid.typ"

= In practice <practice>

The talk opens by asking which algorithm one should use. We turned #facts.at("sealed", default: "n/a") data sets, most of them from the UCI and KEEL repositories #cited("uci", "keel"), into bandit problems in the manner of #cited("bakeoff"). A learner sees a row,
names a class, and observes only its own loss. Some sets are simulated, or have added noise, a shift, or losses that count as parts of a mistake. None took part in tuning, and each has #runs-per-instance("bakeoff-sealed") shuffled passes, played exactly.
The seven bases play greedily or ε-greedily by linear, logistic, kernel, nearest-neighbour or forest models, and for them no stability is proved.
#let gap(step) = fixed(calc.abs(excess(step)), digits: 1)
#if-below(0, excess("band/corral"))[CORRAL over them, at $eta = 64\/sqrt(T)$, which is far above the default and not tuned for these bases, makes #gap("band/corral") more mistakes in 100 rows than each set's best base, on average.]
#if-below(0, excess("band/shared"), if-below(excess("band/shared"), excess("band/corral"))[If agreeing bases share a loss and every base learns from every round, that falls to #gap("band/shared").])

Our learner `auto` keeps one forecast of each arm's loss, which follows either a blend of five such models or a Bayesian logistic model. A variant of CORRAL with no horizon chooses among ways to explore, and the theorem does not cover that variant.
The project's `docs/auto.md` gives the constants and the sources of the data, and the studies `bakeoff-sealed` and `clicks-sealed` define these experiments. We only summarise them here.
#if-below(excess("alone/alone:auto"), 0)[`auto` makes #gap("alone/alone:auto") fewer mistakes in 100 rows than each set's best base.]
#if-below(excess("alone/alone:auto"), 0, if-below(excess("alone/alone:optimistic"), excess("alone/alone:auto"))[The master is not the source of that gain, since the blend with an optimistic bonus makes #gap("alone/alone:optimistic") fewer by itself.])

#if "clicks" in facts [We also simulated #facts.clicks.worlds kinds of click traffic that took no part in tuning, with #runs-per-instance("clicks-sealed") runs of #last-horizon("clicks-sealed/auto/alone:auto") rounds each. The rival is the better of Thompson sampling and LinUCB #cited("linucb"), each tuned on
  the other runs of the same traffic. `auto` has less regret on #facts.clicks.ahead of the #facts.clicks.worlds.
  #let misses = (rare: [with very rare clicks], shop: [with revenue at unequal prices], fading: [where items lose their appeal with age]).pairs().filter(((world, _)) => is-below(1, click-ratio(world)))
  #if misses.len() > 0 [*It misses on some click traffic.* Its regret is #misses.map(((world, words)) => [#fixed(click-ratio(world), digits: 1) times the rival's #words]).join(", ", last: ", and ").]]

= Verdicts and limits

The project judges #facts.claims.len() claims (@all). Of these, #out-of(having("reproduced").len(), facts.claims.len()) are reproduced#if having("consistent").len() > 0 [, and #having("consistent").len() are only consistent].
#let undecided = having("not reproduced") + having("inconclusive")
#if undecided.len() > 0 [@failed lists the rest.]
Those that are left to the report include the paper's Theorems 2 and 5, its Corollary 9, its results for the convex bandit algorithms SCRiBLe and BGD #cited("scrible", "bgd"), and a rerun of a table of Dann, Gentile and Pacchiano #cited("dann").
#let repeated = count(row => repeats(row.claim).len() > 0)
#let lowered = count(by-seed)
#let split = having("inconclusive").filter(row => deciding(row).verdict == "not reproduced")
The numbers here are of one root seed, unless another is named.
#if repeated > 0 [#if repeated == facts.claims.len() [All] else [#repeated of] the claims were repeated under further seeds, on the same stored instances.]
#if lowered > 0 [A repeat changed the verdict of #lowered of them, and a star marks those. One weak run is enough for that, even if its interval barely crosses the edge of the rule.]

#if undecided.len() > 0 [#figure(placement: auto,
  caption: [The claims that are not reproduced, or are inconclusive, with the weakest check of each under
    the first seed that gave its weakest verdict. Another seed may have a worse number. A star marks a verdict that a repeat has changed.],
  ruled(([Claim], [Source], [Seed], [Rule], [Measured], [Verdict]), size: 8.3pt,
    columns: (2.2fr, auto, auto, 1.2fr, auto, auto), inset: (x: 4pt, y: 3pt),
    undecided.map(row => (
      typeset(row.statement), row.source, str(deciding(row).seed),
      typeset(minus(deciding(row).rule.replace("eta", "η"))), interval(deciding(row)),
      badge(row.claim) + if row in split [ \ fails at this seed],
    ))),
) <failed>]

- *The worst case may be worse.* A search gives a lower bound. Ours cannot find the ties, the ramps or the ladder, and we tried no adaptive adversary on a master.
- *The intervals are of the stored instances.* They do not cover the luck of the search, the bias of finite horizons, or that of leaping. The check against finer leaps can miss a bias that is small beside the spread of single runs.
- *A level is a coarse test.* Over our horizons it catches an exponent that is too large by about a tenth, but not a stray logarithm.
- *The count of claims is no rate of success.* Some instances, rules and limits were chosen after pilots, as the notes in `results/claims.csv` say, and a new seed cannot vouch for such a choice. A few conjectures of our own fail or cannot be decided at these horizons, and are not counted.
- *The constants are ours,* where the paper gives a tuning only up to a constant. We ran #count(row => row.constant_dependent in (true, false)) claims again at a quarter of a constant and at four times it, and
  #let moved = count(row => row.constant_dependent == true)
  #if moved == 0 [none] else [#moved] of them clearly depended on it.

= Conclusion

#holds("corral-sqrt", "uniform-two-thirds", "corral-three-quarters", "increasing-rate")[CORRAL has the main rates in $T$ that its
  authors proved, and at our default $eta$ it needs its rising learning rates to keep $sqrt(T)$. In the experiment of @main-rates, the simpler masters lose that rate.]
#if-below(10, ratio(corral, base))[But CORRAL's constants are large, so its guarantee is best seen as insurance against a base that starves.]
#holds("prepaid-keeps-regret")[Where the bases' bounds are known, paying them as a credit removes the logarithm, and with two bases it leaves a small multiple of the base's regret.]
#if-below(excess("band/shared"), excess("band/corral"))[On our data sets, CORRAL did better when its bases shared what they saw.]

This article is part of the project corral, whose code is under the MIT licence. There, #box[`snakemake --cores 8`] plays the talk's main
experiments, takes the others from stored tables, and sets this text with its results read from them all. With #box[`--config play=all`] it plays the others too.
It also writes the report, `results/report.html`. Each experiment is defined by a file in `config/studies/`.

#heading(numbering: none)[References]
For this article we read #cited("paper", "talk") and the abstract of #cited("marinov"). Of the other works we checked only the citation, against the bibliography of #cited("paper") or other public sources.

#reference-list

#heading(numbering: none)[Appendix: the search and the designed instances]
#include "instances.typ"

#show figure.where(kind: table): set block(breakable: true)
#heading(numbering: none)[Appendix: every claim]
#figure(
  caption: [Each claim, under the name by which the report and `results/claims.csv` give its rule, measurement and control. Its source made the statement that it tests or extends.
    #if count(row => row.constant_dependent == true) > 0 [A dagger marks a verdict that depends on a constant.]
    #if lowered > 0 [A star marks a verdict that another seed has changed.]],
  ruled(([Name], [Statement], [Source], [Verdict]), size: 7.8pt, columns: (auto, 1fr, auto, auto), inset: (x: 4pt, y: 2.2pt),
    facts.claims.values().map(row => (row.claim, typeset(row.statement), row.source, badge(row.claim)))),
) <all>
