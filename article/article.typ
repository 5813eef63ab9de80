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
    CORRAL is a master algorithm that runs several bandit algorithms at once, and is proved to do
    almost as well as the best of them would do alone, if they are stable. Its paper states how fast its
    regret, or excess loss, grows with the number of rounds $T$, and shows no experiment. We measure those rates against the worst problems that we could find or build, for up to
    $2^60$ rounds, most of them by an approximate simulator. We test #facts.claims.len() claims by
    rules that could fail, and #count(of-the-authors) of them test or extend a statement of the paper or its talk. Of
    those, #count(row => of-the-authors(row) and row.verdict == "reproduced") are reproduced.
    #holds("corral-sqrt", "uniform-two-thirds", "exp3-linear-no-restarts")[CORRAL keeps its base's
      $sqrt(T)$, up to a logarithm, where two simpler masters pay $T^(2\/3)$ and $T$.]
    #if-below(10, ratio(corral, base))[It does not keep the base's regret: at
      default constants and $T = #last-horizon(corral)$, it pays #whole(ratio(corral, base)) times as much.]
    #holds("remark-counter-example")[A remark that the paper leaves unproved fails for one kind of base.]
    #if-below(excess("alone/alone:auto"), 0, if-below(0, excess("band/corral"))[On real data, CORRAL
      as published loses to its best base. An optimistic blend of models that all learn from every
      round beats that base, with a master or without.])
  ],
)

= The problem

A _bandit algorithm_ plays for $T$ rounds, which are its _horizon_. In each it may see a context, such as a reader of a news
site. It then picks one of $K$ arms, such as an article, and learns the loss of that arm alone. Its
_regret_ is its total loss, less that of the best _policy_ in some class, where a policy gives an arm
for each context. Regret that grows as
$sqrt(T)$ is usually the best that can be had, and regret that grows as $T$ means that nothing was
learnt. We call the exponent of $T$ the _rate_.

There are many such algorithms, and each is good under its own assumptions. So one would like a
_master_ that runs $M$ of them as its _bases_, follows one in each round, and does about as well as the
best. The obvious master treats the bases as arms, and runs the bandit algorithm EXP3 [2] over them.
But bases are not arms, because they learn only when they are followed. A base that starts slowly is
soon followed so seldom that it never improves, although it would have won alone. We say that it
_starves_ (@example).

Agarwal, Luo, Neyshabur and Schapire [1] designed CORRAL to prevent that. Their paper and the slides of their talk are wholly theoretical. We wrote every algorithm afresh, and ask whether the rates that they state
can be seen, what the constants are, and whether the master helps on real data.

#plot("example", width: 88%)[Starvation. A fixed arm is best for the first eighth of the rounds, and
  a learning base is best afterwards. The panels show each base alone and under three masters.] <example>

= The algorithm

CORRAL keeps a distribution over its bases (@algorithm). It differs from the obvious master in three
ways. First, it moves that distribution by mirror descent with the _log barrier_, under which a
losing base's chance falls only as the inverse of its loss, and not exponentially. Second, whenever a base's
chance falls below a _threshold_, as it does each time that it halves, the master's learning rate for that base rises, so that the base can come back faster than it
left. Third, a base that is drawn with chance $p$ is given its loss divided by $p$, and 0 otherwise.
This is right on average, but as large as $1\/p$, so the base is restarted with a new bound $rho$
on the size of its losses.

#figure(kind: "algorithm", supplement: [Algorithm], placement: auto,
  caption: [CORRAL, with the restarts of the paper's Appendix D. Our default learning rate is $eta = sqrt(M\/T)$.],
  block(width: 100%, stroke: (y: 0.7pt), inset: (x: 0.4em, y: 0.7em), align(left, text(size: 9.3pt)[
    Let $gamma = 1\/T$ and $beta = e^(1\/ln T)$. For each base $j$, let $p_j = overline(p)_j = 1\/M$,
    $eta_j = eta$ and $rho_j = 2M$. Then, in each round:
    + Show the context to every base. Draw a base $i$ from $overline(p)$, play its proposal, and see
      the loss $f$.
    + Let $ell_i = f\/overline(p)_i$, and $ell_j = 0$ for the other bases. Give each base its $ell_j$.
    + Replace each $1\/p_j$ with $1\/p_j + eta_j (ell_j - lambda)$, for the $lambda$ that makes $p$
      sum to 1. Let $overline(p) = (1 - gamma) p + gamma\/M$.
    + For each base with $1\/overline(p)_j > rho_j$, let $rho_j = 2\/overline(p)_j$, multiply
      $eta_j$ by $beta$, and restart that base with the range $rho_j$.
  ])),
) <algorithm>

A base is _stable_ with exponent $alpha$ if losses of range $rho$ multiply its regret $R$ by at most
$rho^alpha$. For such a base, the paper's Theorem 4 bounds CORRAL's regret, up to logarithms, by
$ M / eta + T eta - (EE[rho]) / eta + EE[rho^alpha] R. $
The negative term comes from the rising learning rates, and pays for the last one. With $eta$ near
$1\/sqrt(T)$, a base with $R = sqrt(T)$ and $alpha = 1\/2$ keeps its rate. A base with
$R = T^(2\/3)$ and $alpha = 1\/3$ gets $T^(3\/4)$. The simpler remedy, _uniform exploration_, is the EXP3 master with a
random base in a share of about $T^(-1\/3)$ of the rounds. It should pay $T^(2\/3)$ even over a $sqrt(T)$ base.

= How a rate is measured

#topic[A rate is a worst case.] On one benign problem no base starves, and the masters look alike. So at
each horizon we tune each learner from $T$ alone, and look for the problem that hurts it most. For the
main rates, differential evolution searches over the lengths and mean losses of a few phases, and
families that we designed compete with what it finds. A study that is too slow or too large to search has only such a family, which its figure names. The usual one is a
_bait_, in which a rival arm is perfect for a while and then turns bad. One set of random seeds picks the
worst problem, which we store, and another measures it. “Worst” always means the worst that we found. All our problems are _oblivious_: their losses do not react to the play.

#topic[The horizons must be very long.] Up to a million rounds, $sqrt(T) ln T$ and $T^(2\/3)$ are almost
the same curve. This was the main obstacle. We pass it by _leaping_: the simulator freezes every algorithm
for as many rounds as would change its chances by a set share, its _tolerance_, which is usually a tenth, and draws the total
losses of those rounds at once. A run of $2^48$ rounds then takes a few thousand leaps. Leaping is
approximate, so unless a study names its tolerance, each experiment's leaps are compared with ones four times finer, and are refined until the two agree within 5%, or within their noise. We also
measured the error that is left, against exact play or, at $2^48$ rounds, against far finer leaps. In #facts.leaps.len() comparisons, which include the hardest cases that we know, mean regret is from
#extreme-of(calc.min, facts.leaps) to #extreme-of(calc.max, facts.leaps) times that of the reference. *Every rate in this article
comes from leaping, unless it is said to be exact,* and @all names the simulator of each claim.

#topic[The fit.] An exponent is the least-squares slope of the logarithm of mean regret against $ln T$.
Where the theory has a power of $ln T$, we divide by it first. The paper hides most such _log powers_, so we derive them, and fit none.
The _raw_
slope leaves the logarithm in. The figures' legends give raw slopes. A mean is of a few runs to a few thousand, as its noise
requires. Brackets give 95% intervals. Those of slopes come from a bootstrap. They speak of the stored problems, and not of the search that found them.

#topic[The level.] A slope tests that a rate is reached. An upper bound is tested by its _level_, which is mean regret divided by the bound, at its greatest over the horizons and problems.
That must stay under a limit. Where the paper gives no constant, the limit is twice the level at a pilot's shortest horizon, rounded up to a power of 2. We fixed it, and then ran other horizons over a wide range.

#topic[Verdicts.] Each claim has a rule, such as a slope of one half, within 0.04 unless it says otherwise. The main rates
allow 0.02. Each claim but the one about another group's table also has a _control_, which is a rival that the theory says must fail the same rule. A claim is _reproduced_ if
its whole interval meets the rule and the control's whole interval does not. It is only _consistent_ if the
control does not clearly fail. It is _not reproduced_ if its interval lies wholly outside the rule, and
_inconclusive_ otherwise. A claim with several checks, or that was repeated under other seeds, gets its
weakest verdict, or is inconclusive if the seeds flatly disagree.

= The rates

#plot("headline")[The worst regret found, divided by $sqrt(T)$ so that this rate is flat, and below it
  the local slope. Each point is a separate experiment. The master's second base is a fixed arm. A baseline's worse form is the one that restarts its bases. The
  slopes in the labels are raw.] <headline>

#let rate(name, learner, predicted) = (
  learner, predicted, fitted-range(name), measured(name), raw-slope(name), control-slope(name), badge(name),
)
#figure(placement: auto,
  caption: [The main rates. The measured slope has the predicted logarithm removed. CORRAL is the
    control for uniform exploration, which is the control for the other masters over EXP3. Each base is the other's control, and
    the last row's is a problem with no bait. The last two rows hold only for losses in a few phases.],
  ruled(([Learner], [Predicted], [Fitted over], [Measured], [Raw], [Control, raw], [Verdict]), size: 8.4pt, inset: (x: 3.5pt, y: 3.2pt), (
    rate("base-alone", [EXP3 alone], $sqrt(T)$),
    rate("corral-sqrt", [CORRAL over it], $sqrt(T) ln T$),
    rate("uniform-two-thirds", [Uniform exploration, no restarts], $T^(2\/3)$),
    rate("exp3-floor-three-quarters", [EXP3 master with a small floor], $T^(3\/4)$),
    rate("exp3-linear-no-restarts", [EXP3 master, no floor or restarts], $T$),
    rate("slow-base-alone", [ε-greedy alone], $T^(2\/3)$),
    rate("corral-three-quarters", [CORRAL over it], $T^(3\/4) sqrt(ln T)$),
  )),
) <rates>

@headline and @rates give the main result.
#holds("corral-sqrt", "uniform-two-thirds", "exp3-linear-no-restarts")[The rates separate as the authors said. CORRAL's slope over EXP3 is #measured("corral-sqrt"), while uniform
  exploration has #measured("uniform-two-thirds"), and the obvious master fails to learn on a problem that we built for it.]
The fits use only the longest horizons. Over the earlier part of the figure, CORRAL's raw slope is #early-slope(corral).
#holds("corral-three-quarters")[The price of a slow base is real too: over ε-greedy, whose own slope is
  #raw-slope("slow-base-alone"), CORRAL has #measured("corral-three-quarters").
  Both hold only for oblivious losses that are drawn independently within a few phases. An adversary who gives ε-greedy's leading arm the loss 1 makes its regret linear,
  and so do losses that swap between its arms in every round.]
#holds("exp3-floor-three-quarters")[The EXP3 that the talk cites has a small floor on each chance,
  which turns linear regret into $T^(3\/4)$.]
#holds("try-all-fails")[Trying every base and keeping the best has linear regret, in exact play.]

#topic[The constants.] At $T = #last-horizon(corral)$, CORRAL's worst regret is
#whole(ratio(corral, base)) times that of its base alone. #if ahead-until(uniform, corral) != "n/a" [At default constants, uniform exploration still has less regret than CORRAL at
  $T = #ahead-until(uniform, corral)$.]
@attack shows the attacks that the search finds. One can hurt CORRAL by making its base look slightly worse than
the rival, while one of the base's own arms is very bad. Each threshold that the base crosses then restarts it, and it
must find the bad arm again on ever less feedback. If a restart only lowers the base's learning rate, and lets it keep its estimates, the worst regret that we find is multiplied by
#fixed(ratio("log-factor/only retuned/corral", "log-factor/restarted/corral")). The proof does not cover that base.
#holds("log-factor")[The factor $ln T$ is real. From $2^30$ to $2^60$ rounds the raw slope is #raw-slope("log-factor"), and it
  falls to #measured("log-factor") when the regret is divided by $ln T$.]

#plot("attack")[One run on each master's worst problem. The arms' mean losses are at the top, the master's
  chance of drawing each base is in the middle, and the regret that follows is below. EXP3 plays arms 0 and 1, and the fixed arm is 2. This EXP3 master restarts its bases. Regret is negative while a bait pays, and G stands for $10^9$.] <attack>

#topic[Was the comparison fair?] We also gave each master its best constants at each horizon, against
the same search.
#holds("best-tuned-uniform")[The rates stay apart: the raw slopes are
  #control-slope("best-tuned-uniform") for CORRAL and #raw-slope("best-tuned-uniform") for uniform exploration.]
Tuned CORRAL pays #whole(ratio("best-tuned/band/corral", base)) times its base's regret. One rival is
missing. The worst case of a tuned EXP3 master that never restarts its bases is a rare disaster, which our search is not built to find.

= The theorem

#topic[The inequality.] The theorem bounds an expectation, but its proof rests on an inequality that must hold on each
run: the master's regret to any base, in weighted losses, is at most the first three terms of the bound. We recorded both sides of that in two studies, one of which makes its negative term matter.
#holds("theorem-bound")[It held on every run, also with the constants of the paper's Lemma 13.
  The left side reaches at most #extreme(calc.max, "theorem-bound", kind: "bound") of
  the right, and the same test fails for a master whose learning rates do not rise.]
#holds("increasing-rate")[Without that rise, the slope is larger by #measured("increasing-rate").]
#holds("theorem-bound")[The theorem's last term is needed too. On a problem chosen for it, mean regret reaches #interval(check("theorem-bound", kind: "guarantee")) of
  the whole bound, and exceeds it if $rho^alpha$ is left out.]
@tradeoffs tests the terms in another way, by varying $eta$ at one horizon.
#holds("impossible-in-general")[Over the pair of unstable bases in Theorem 2, three masters all have linear regret in
  exact play, as it says of every master. One that pauses its bases and passes on raw losses lies outside that theorem, and has the slope #control-slope("impossible-in-general").]
#holds("theorem-5")[Over a base that is barely stable, with $alpha = 1$, the far smaller $eta$ of Theorem 5
  keeps $sqrt(T)$, and the default $eta$ does not.]

#plot("tradeoffs")[Worst regret against a master's constant, at one horizon. For uniform exploration that is $gamma$, its share of random draws. Each shaded range tests one
  term of a bound, and each dotted line is the limit of its claim.] <tradeoffs>

#let stable(name, title, alpha, ..keys) = (
  title, alpha, interval(checks(name, ..keys).sorted(key: row => if row.measured == none { 0 } else { -row.measured }).at(0, default: none)), badge(name),
)
#figure(placement: auto,
  caption: [Stability of the paper's seven bases. The measured exponent should be at most $alpha$, within a tolerance. It is
    the largest over each base's checks. EXP4, SCRiBLe and BGD are played exactly.],
  ruled(([Base], [$alpha$], [Measured], [Verdict]), (
    stable("stability-iltcb", [ILOVETOCONBANDITS], [1/2]),
    stable("stability-bistro-plus", [BISTRO+], [1/3]),
    stable("stability-epoch-greedy", [Epoch-Greedy], [1/3]),
    stable("stability-exp4", [EXP4], [1/2]),
    stable("stability-convex", [SCRiBLe], [1/2], learner: "alone:scrible"),
    stable("stability-convex", [BGD], [1/4], learner: "alone:bgd"),
    stable("stability-thompson", [Thompson sampling], [1/2]),
  )),
) <stability>

#topic[Stability.] The theorem assumes stable bases, and the paper proves that seven are. To measure
$alpha$, we fix $T$, feed a base in only one round of $rho$, and fit its worst regret against $rho$
(@stability). The chance of feedback may vary against the base, by a few simple rules. The usual control
is a base that is never told its range. Tuning a base to $rho$ gives the predicted slope almost by construction, so we also
ran most of them with far less exploration.

#topic[The Remark.] The paper remarks, without proof, that all the bases that proposed the played policy may
share its loss, with the same guarantee. We call that _agreeing feedback_ (@remark). Our code departs from this by sharing among bases that proposed the same arm, so we test it with no contexts, where a policy is an arm.
#holds("remark-sharing")[For the usual bases it works: the rate over EXP3 is kept, and copies of Thompson sampling gain.]
#holds("remark-counter-example")[The Remark does not follow from stability. That definition fixes the chance of
  feedback before a base proposes, while under the Remark it depends on the proposal. A base that clips its
  weighted losses then hears of a popular arm's losses more often, and avoids that arm even where it is
  the best. Our example has the mean losses 3/10, 4/10 and 4/10. This base plays the first two arms, and its rival draws the first or the third at random. CORRAL over them has the slope #measured("remark-counter-example"), against
  #control-slope("remark-counter-example") without sharing. Without sharing, the rounds in which this base is fed are a fair sample of i.i.d. data, and at least
  one in $rho$. So it has $alpha = 1$ in the paper's weak sense, in which a base is told $rho$.]

#plot("remark")[CORRAL with the Remark's agreeing feedback, and with the weighted feedback of
  @algorithm. The outer panels divide regret by $sqrt(T)$.] <remark>

= The applications

Each corollary is tested at the $eta$ that the paper gives for it. Where a bound names the number of arms,
bases or policies, or the dimension, its level is also measured at three such sizes, and counts towards
the verdict (@sizes).

#plot("sizes")[CORRAL's regret against each size that a bound names, as a share of its claim's limit. A flat curve grows as the bound does. Where one falls, no problem that we
  tried reaches that bound.] <sizes>

#topic[Corollary 8: two kinds of data.] ILOVETOCONBANDITS has $sqrt(T)$ on i.i.d. data. BISTRO+ has only
$T^(2\/3)$, but keeps it on _hybrid_ data, whose losses an adversary chooses. One CORRAL over both should
have $sqrt(T)$ on the first kind and at most $T^(3\/4)$ on the second.
#holds("corral-iid", "corral-hybrid")[Its regret is at most #fixed(field("corral-iid", "measured"), digits: 1) times $sqrt(T) ln T$ on the first, and
  #fixed(field("corral-hybrid", "measured"), digits: 1) times $T^(3\/4) sqrt(ln T)$ on the second. Each base alone breaks one of those limits.]
#holds("corral-hybrid-tight")[The second rate is reached: on one problem built for it, the slope is #measured("corral-hybrid-tight").]
#holds("corollary-8")[The bounds also hold as the arms and policies grow.]
Uniform exploration does about as well here, and theory does not say that it should fail. At $T = #last-horizon("contextual-iid/band/corral")$, CORRAL's regret is
#fixed(ratio("contextual-iid/band/corral", "contextual-iid/band/uniform"), digits: 1) times that master's on i.i.d. data, and
#fixed(ratio("contextual-hybrid/band/corral", "contextual-hybrid/band/uniform"), digits: 1) times on
hybrid data. Under the masters we lower the exploration constant of ILOVETOCONBANDITS from 100 to 1,
since its regret grows in proportion to that.

#topic[Corollary 9: easy and robust.] EXP4 needs no assumption, but can afford only a small class of
policies. Two other bases have larger classes, and need i.i.d. data.
#holds("corollary-9")[One master over the three meets all three bounds (@classes): $sqrt(T)$ against the
  small class on losses that switch, and on i.i.d. data $sqrt(T)$ against the medium class and at most
  $T^(3\/4)$ against the large one.]

#plot("three-classes")[Corollary 9. One CORRAL runs over three nested classes of policies. They are all maps to arms from 4, 16 or 64 cells of the contexts. In each panel, a
  different class is the one that is needed. Regret is divided by the rate predicted for CORRAL, so that rate is flat. On the right, two bases lie on one line.] <classes>

#topic[Corollary 10: convex bandits.] SCRiBLe has the better rate but needs linear losses, and BGD takes any
convex loss. Neither can leap, so these runs are exact. They end at $T = #last-horizon("convex-linear/band/corral")$ on one linear
problem, which is no worst case, and at $#last-horizon("convex/band/corral")$ on convex baits.
#holds("corollary-10")[CORRAL over both stays within its bounds of $sqrt(T)$ and $T^(5\/6)$, where the wrong base alone does not.]
Logarithms matter at such short horizons: its raw slopes are #slope("convex-linear/band/corral") and #slope("convex/band/corral"). Those of uniform exploration are
#slope("convex-linear/band/uniform") and #slope("convex/band/uniform").

#topic[Corollary 11: selecting the correct model.] Each base is Thompson sampling under a different prior,
and one prior is true (@priors).
#holds("corollary-11")[Every single base has linear regret under some other prior, and the master has at most
  #extreme(calc.max, "corollary-11", study: "priors", learner: "corral") times $sqrt(T) ln T$ on the worst of them.]
#if-below(1, ratio("priors/band/corral", "priors/band/uniform"))[Uniform exploration still has less regret
  at $T = #last-horizon("priors/band/corral")$.]

#plot("priors", width: 82%)[Corollary 11. Thompson sampling under three priors, alone and under two
  masters. Regret is divided by $sqrt(T)$.] <priors>

= The open problems

#topic[Can a master inherit each base's own regret?] One $eta$ cannot suit a fast base and a slow one.
With $eta = T^(-c)$ and $c$ from 1/2 to 2/3, the theorem gives the pair of rates $(c, 1 - c\/2)$ over bases of rates 1/2 and 2/3.
We do not settle the problem. According to their abstracts, later papers answer
no in general [3, 4], and yes where the bases' best arms are well separated [5].
We had conjectured that CORRAL would at least make the best compromise between a small class and a large one. That is false: in our study `model-selection`, an EXP3 master with no restarts stays nearer to the right model.
That master has no guarantee, but such i.i.d. data do not attack it.

#topic[Must regret grow as a power of $M$?] The paper asks whether $ln M$ can be had with the rest of its bound unchanged.
#holds("dependence-on-m")[Behind a bait, CORRAL's exponent in $M$ is #measured("dependence-on-m"), even at the best $eta$ for each $M$ (@many).]
No master that treats its bases as black boxes can avoid $sqrt(M)$ when there are as many arms as bases, since over fixed arms it
is an $M$-armed bandit. With few arms there is room.
#holds("many-agreeing")[Sharing among bases that agree does not help CORRAL: over two arms its exponent is still
  #measured("many-agreeing"), because the log barrier pays for each bad base whatever that base is told.
  Exponential weights with the same sharing have #control-slope("many-agreeing").]

#plot("dependence-on-m")[Regret, divided by $sqrt(T)$, against the number of bases. The control does not raise $eta$ with $M$.] <many>

= Real data

The talk opens by asking which algorithm one should use. We turned labelled data sets into bandit problems, in
the manner of [6]: a learner sees a row, names a class, and is told only whether it was right. The data are
from the UCI and KEEL repositories [7, 8], and all this play is exact. There are seven bases: logistic, kernel, nearest-neighbour and forest
models, and three linear ones. CORRAL runs at $eta = 64\/sqrt(T)$, which is far above its default and did best in an earlier tuning. We tuned on one group of sets, and report on
#facts.at("sealed", default: "n/a") others that were _sealed_: listed beforehand, and not used in tuning. Some of those are simulated, or have
added noise or a shift halfway. Some have real-valued losses, which count as parts of a mistake.

#plot("bakeoff")[Mistakes in one pass over real data. On the left, each of the first six rows adds one step
  to the row above it. On the right, `auto` is ahead wherever a dot lies right of 0.] <bakeoff>

#let gap(step) = fixed(calc.abs(excess(step)), digits: 1)
#if-below(0, excess("band/corral"))[CORRAL as published makes #gap("band/corral") more mistakes in 100 rows than
  the best base for each set would alone (@bakeoff). It must divide the rows among its bases, so each learns from few.]
#if-below(0, excess("band/shared"), if-below(excess("band/shared"), excess("band/corral"))[If every base learns
  from every round, the gap falls to #gap("band/shared").])
Our learner `auto` blends the predictions of five of the seven models, with some
optimism about arms that were seldom played. Where a Bayesian logistic model predicts better, as with rare clicks, it follows that instead. Its master chooses among five ways to explore, and needs no horizon.
#if-below(excess("alone/alone:auto"), 0)[It makes #gap("alone/alone:auto") fewer mistakes than the best single
  base in hindsight.]
@margins sets it beside other learners. D3RB is a later master [9], and Vowpal Wabbit and coba are public bandit
libraries. Those two have linear models, and run at their defaults unless a row says that it is tuned.

#figure(placement: auto,
  caption: [How many more mistakes than `auto` each rival makes in 100 rows of the sealed sets, with Student's intervals over the sets.],
  ruled(([Rival], [Mean], [Median], [Least], [`auto` is ahead on]),
    facts.at("margins", default: ()).map(row => row.map(minus))),
) <margins>

#if-below(excess("alone/alone:optimistic"), excess("alone/alone:auto") + 0.5)[The master is not the source of
  that gain, since the optimistic blend does about as well without it. The master is insurance.]
`auto` keeps one EXP3 base that learns only from its own weighted feedback. The theorem speaks of that base
alone, and is proved only for the paper's master.
#holds("auto-escapes")[On one problem made to mislead the optimistic blend, that blend's regret is
  #whole(last("misled/band/alone:optimistic")), and that of `auto` is #whole(last("misled/band/alone:auto")).]

#if "clicks" in facts [We also simulated click traffic, and sealed #facts.clicks.worlds such worlds. There we set `auto` beside the better of Thompson sampling and LinUCB, each tuned for that world.
  It is ahead in #facts.clicks.ahead of them. Its regret is #fixed(facts.clicks.mean, digits: 1) times that rival's on average, and #fixed(facts.clicks.worst, digits: 1) times at worst.]

= The verdicts

Of all #facts.claims.len() claims, #having("reproduced").len() are reproduced and
#having("consistent").len() are only consistent.
#let undecided = having("not reproduced") + having("inconclusive")
#if undecided.len() > 0 [@failed lists the rest, and says whose each one is.]

#let lowered = count(by-seed)
#let split = having("inconclusive").filter(row => deciding(row).verdict == "not reproduced")
#if lowered > 0 [Our own run has the seed 0, and a number is of that run unless another seed is named. For #lowered claims, which have a star here or
  in @all, a repeat under another seed changed the verdict. One weak run is enough to lower it, even if its interval barely crosses the edge of
  the rule. The file `results/other_seeds.csv` has every repeat.]
#if split.len() > 0 [Of the inconclusive claims, #split.len() fail their rules under one seed and pass under another. The table marks those failures.]

#if undecided.len() > 0 [#figure(placement: auto,
  caption: [The claims that are not reproduced, or are inconclusive, with the weakest check of each under
    the first seed that gave its weakest verdict. Another seed may have a worse number. A star marks a verdict that a repeat has changed.],
  ruled(([Claim], [Source], [Seed], [Rule], [Measured], [Verdict]), size: 8.3pt,
    columns: (2.2fr, auto, auto, 1.2fr, auto, auto), inset: (x: 4pt, y: 3pt),
    undecided.map(row => (
      typeset(row.statement), row.source, str(deciding(row).seed),
      typeset(minus(deciding(row).rule.replace("in eta ", "in η "))), interval(deciding(row)),
      badge(row.claim) + if row in split [ \ fails at this seed],
    ))),
) <failed>]

#holds("published")[As a check on our code, we
  also reran a table that others published for CORRAL and its later rivals [9]. None of its
  #facts.checks.filter(row => row.kind == "matches").len() cells differs detectably from ours, once we follow
  their code's departures from the algorithm. The rule allows for so many cells, which we chose after a pilot.]

= Limits

- *The worst case may be worse.* A search gives a lower bound. Some of the problems behind the main figure are ones that the search missed, and
  that a deliberate attempt to break it found.
- *Leaping is biased.* Intervals cover neither that bias nor the bias of finite horizons. The check against finer leaps can miss a bias that is small beside the spread of single runs.
- *A level is a coarse test.* It catches a rate that is too large by about a tenth, but not a stray logarithm.
- *Some choices followed a pilot.* Each such claim's note says what was chosen, and it was then run at horizons or sizes that the pilot did not use.
  #let repeated = count(row => repeats(row.claim).len() > 0)
  #if repeated == facts.claims.len() [All] else [#repeated of the] #facts.claims.len() claims were repeated in their present form under further seeds.
- *The constants are ours.* The paper gives most tunings only up to a constant, and
  #count(row => row.constant_dependent == true) verdicts change when one is varied. Only #count(row => row.constant_dependent in (true, false)) claims were tested for that.
- *The data sets are small,* so they speak of the first few thousand rounds. Their noise and shifts are synthetic.

= Conclusion

#holds("corral-sqrt", "uniform-two-thirds", "corral-three-quarters", "increasing-rate")[CORRAL has the main rates in $T$ that its
  authors proved, and the simpler masters that we could test do not.]
#if-below(10, ratio(corral, base))[But its constants are large, so its guarantee is best seen as insurance against a base
  that starves.]
#if-below(excess("band/shared"), excess("band/corral"))[On ordinary data, it matters more that the bases share what they see.]

This article is part of the project corral, whose code is under the MIT licence. There, #box[`snakemake --cores 8`] plays the talk's main
experiments under seed 0, takes the others from stored tables, and writes this text with its results read from them all. The setting `play=all` plays every one. `make repeat` runs another seed, and `make peers` runs the two libraries. The file `results/costs.csv` gives the CPU time of each
study, and `results/report.html` has every figure, check and number of runs.

#heading(numbering: none)[References]
#{
  set text(size: 8.8pt)
  set enum(numbering: "[1]", spacing: 0.55em)
  [
    + A. Agarwal, H. Luo, B. Neyshabur and R. E. Schapire. #link("https://proceedings.mlr.press/v65/agarwal17b.html")[Corralling a band of bandit algorithms]. COLT, 2017.
    + P. Auer, N. Cesa-Bianchi, Y. Freund and R. E. Schapire. The nonstochastic multiarmed bandit problem. SIAM Journal on Computing, 2002.
    + A. Pacchiano and others. Model selection in contextual stochastic bandit problems. NeurIPS, 2020.
    + T. V. Marinov and J. Zimmert. The Pareto frontier of model selection for general contextual bandits. NeurIPS, 2021.
    + R. Arora, T. V. Marinov and M. Mohri. Corralling stochastic bandit algorithms. AISTATS, 2021.
    + A. Bietti, A. Agarwal and J. Langford. A contextual bandit bake-off. JMLR, 2021.
    + D. Dua and E. Karra Taniskidou. UCI Machine Learning Repository, 2017. The project's `docs/auto.md` credits the single sets.
    + J. Alcalá-Fdez and others. KEEL data-mining software tool: data set repository, integration of algorithms and experimental analysis framework. 2011.
    + C. Dann, C. Gentile and A. Pacchiano. Data-driven online model selection with regret guarantees. AISTATS, 2024. The table is that of their repository.
  ]
}

#show figure.where(kind: table): set block(breakable: true)
#heading(numbering: none)[Appendix: every claim]
#figure(
  caption: [Each claim by its name in `results/claims.csv`, which gives its statement, its rule and its
    control. The number is that of its weakest check: a slope, a level, a ratio, or for a published table a difference in
    standard errors. The source made the statement that we test or extend, and statements are numbered as in [1]. A dagger marks a verdict that depends on a constant, and a star one that another seed has changed.],
  ruled(([Claim], [Source], [Statement tested], [Measured], [Simulator], [Verdict]), size: 7.8pt,
    inset: (x: 4pt, y: 1.9pt),
    facts.claims.values().map(row => (
      row.claim, row.source, row.paper, interval(row), row.simulator, badge(row.claim),
    ))),
) <all>
