# The report and results/claims.csv follow the order of the paper, and then give the project's own checks.
opening_figure: headline
topics:
  - title: Every claim beside its control
    figure: verdicts
  - title: "Section 1: trying all the bases, and full information"
    figure: other-masters
    claims: [try-all-fails, hedge-full-information]
  - title: "Theorem 2: impossible in general"
    figure: impossible
    claims: [impossible-in-general]
    text: >-
      The bases and the environment are those of the paper's Appendix B, with slightly other losses.
  - title: "Definition 3: stability"
    figure: stability
    claims: [stability-unrestarted, stability-exp4, stability-iltcb, stability-epoch-greedy, stability-bistro-plus]
    text: >-
      A base that is tuned to ρ explores more, and that alone gives the predicted slope. So each such base, but for
      SCRiBLe and BGD, is also measured with less exploration, where its estimates set its regret.
  - title: "Lemmas 18 and 22: two more stable bases"
    figure: stability-paper
    claims: [stability-thompson]
    text: >-
      The paper's own Epoch-Greedy does all its exploration first. Its Thompson sampling has the true prior, and its
      regret is a mean over that prior.
  - title: "Lemmas 20 and 21: stability in convex bandits"
    figure: stability-convex
    claims: [stability-convex]
  - title: "Section 3.1: EXP3 still does not work"
    figure: exp3-floor
    claims: [exp3-floor-three-quarters]
    text: >-
      The slides cite the EXP3 of Auer and others, which mixes in uniform play with a share near 1/√T.
  - title: "Section 3.1: starvation without restarts"
    figure: taper
    claims: [exp3-linear-no-restarts]
    text: >-
      Restarts handicap the EXP3 master, since they hand a starved base a range near T. So here its base is never
      restarted. A plain bait then does little, because the rival's early lead pays for the later loss. The taper
      starves the base at almost no gain to the rival. The trap and the ladder also teach it to prefer its bad arm.
  - title: "Section 3.2: the log barrier"
    figure: mirror-maps
    claims: [mirror-maps]
  - title: "Section 3.2: the increasing rate"
    figure: increasing-rate
    claims: [increasing-rate]
  - title: "The Remark: agreeing feedback"
    figure: remark
    claims: [remark-sharing, remark-counter-example]
    text: >-
      Under the Remark, the chance of feedback depends on a base's proposal. A base that divides each loss by that
      chance does not mind, but one that clips its losses can be misled. Our masters share a loss among bases that
      proposed the same arm, where the paper says the same policy. These studies have no contexts, so the two are the same. Sharing removes noise, so it helps bases that count their samples, and
      does not speed up one whose rate is tuned to ρ.
  - title: Theorem 4 and Lemma 13
    figure: theorem-terms
    claims: [theorem-bound]
    text: >-
      At horizons that can be played exactly, the inequality has much slack, and its negative term is tiny. So the last
      two terms are each tested where they are the largest, which takes leaping.
  - title: "Theorem 4: many bases"
    figure: many-bases
    claims: [many-bases-sqrt]
  - title: "Theorem 5: a base with α = 1"
    figure: alpha-one
    claims: [theorem-5]
    text: >-
      EXP3 has α = 1 if it simply divides its losses by ρ. Theorem 5 then needs a far smaller η than the default, at a
      very large constant.
  - title: "Theorem 7: the headline rates"
    figure: headline
    claims: [base-alone, exp3-linear, uniform-two-thirds, corral-sqrt, slow-base-alone, corral-three-quarters]
    tables: [multiples sqrt-base]
    text: >-
      The masters have their default constants, and the base EXP3 has the mixing of its paper. Thresholds rise in
      doublings, so the slope between neighbouring horizons zigzags. The table gives each worst regret divided by √T,
      and as a multiple of the base's own. The EXP3 master in it has restarts.
  - title: "Theorem 7: the trade-offs"
    figure: tradeoffs
    claims: [eta-tradeoff, gamma-tradeoff]
    text: >-
      At one horizon, each side of the valley in a master's constant is made by one term of its bound.
  - title: "Corollary 8: the talk's table"
    figure: application
    claims: [iltcb-iid, bistro-plus-hybrid, iltcb-fails-hybrid, corral-iid, corral-hybrid, corral-hybrid-tight]
    text: >-
      One CORRAL runs at the paper's η = 1/√(KT ln N). The adversary chooses every mean in three contexts, for one phase
      of i.i.d. data or two of hybrid data. In the family that competes with it, ILOVETOCONBANDITS starves BISTRO+, and
      then the losses switch in one context. The horizons start at 2^43, since before that a starved BISTRO+ takes most
      of the run to learn.
  - title: "Corollary 9: easy and robust"
    figure: three-classes
    claims: [corollary-9]
    text: >-
      The classes are all maps from 4, 16 and 64 cells of the contexts. A smaller class is always nearly right, so it
      starves the one that is needed. The figure has i.i.d. contexts, and a further check has contexts that come in
      blocks.
  - title: A small model beside a large one
    figure: easy-and-robust
    claims: [easy-and-robust]
  - title: "Corollary 10: convex bandits"
    figure: convex
    claims: [corollary-10]
    text: >-
      Neither base can leap, so the horizons are short. On convex losses, a bait of linear ones lets SCRiBLe starve BGD
      first. The linear half has no bait: BGD could starve SCRiBLe only by beating the best fixed point, and that gain
      would offset the later loss.
  - title: "Corollary 11: selecting the correct model"
    figure: priors
    claims: [corollary-11]
    text: >-
      Twelve arms form three groups, and each prior says that the best arm is in its own group. The true group hides
      that arm among bad ones, while the wrong groups are nearly optimal throughout.
  - title: The sizes in each bound
    figure: sizes
    claims: [corollary-8]
    text: >-
      Each curve is a check of its statement's claim, at one horizon and three sizes. A curve that falls means that no
      instance which we tried reaches that bound. Corollary 11 also names the entropy of the best arm, which is ln(K/M) here and
      is not varied by itself.
  - title: "Section 6: the first open problem"
    figure: pareto-frontier
    claims: [pareto-frontier]
    text: >-
      η is T^(−e), with the constant 1 for every e. This measures one master on two families, and does not settle the
      problem.
  - title: A master that keeps its base's regret
    figure: prepaid
    claims: [prepaid-keeps-regret]
    tables: [multiples prepaid, levels prepaid-slow prepaid-many prepaid-many-slow]
    text: >-
      Prepaid CORRAL credits a base with its stated regret bound before each restart, and raises no learning rate. The tables give
      each worst regret divided by √T. In brackets it is a multiple of the base's own.
  - title: A small class and a large one
    figure: model-selection
    claims: [model-selection]
    text: >-
      The small class has one cell, and the large one 4,096. Each η gives a master a pair of ratios to the right model's
      regret. The EXP3 master never restarts its bases, and runs at one η, since its leaps are dear.
  - title: "Section 6: the second open problem"
    figure: dependence-on-m
    claims: [dependence-on-m]
    text: >-
      The default η = √(M/T) could build √M into the result, so the claim is tested at the best η for each M. Fixed
      arms rule out ln M for any black-box master. Luo, Zhang, Zhao and Zhou (2022) obtain it under extra conditions,
      according to their abstract.
  - title: Many bases over few actions
    figure: many-agreeing
    claims: [many-agreeing]
    text: >-
      These bases are fixed arms, and most agree in every round. Over bases that must learn, and that share no arm, the
      EXP4 master is the EXP3 master with a floor.
  - title: "Is the ln T real?"
    figure: log-factor
    claims: [log-factor]
  - title: "What do restarts cost?"
    figure: restart-cost
    text: >-
      The base that is only retuned is exp3 with forgets: false. The paper's proof does not cover it, and the figure
      makes no claim.
  - title: "Easy and robust, over LinUCB"
    figure: robust
    claims: [robust-rate]
  - title: Each master at its best tuning
    figure: best-tuned
    claims: [best-tuned-uniform]
    text: >-
      η reaches 64/√T for CORRAL and 16/√T for uniform exploration, since larger rates leap slowly. The tuned EXP3
      master is missing, since the adversary does not find its rare disasters.
  - title: "Which algorithm should I use?"
    figure: bakeoff
    tables: [margins bakeoff-sealed, scores bakeoff-sealed, clicks clicks-sealed]
    text: >-
      The first table gives how many more mistakes than auto each rival makes in 100 rows of the sealed sets, and the
      second the mistakes on each set. The best base in hindsight is the best of the five models and two linear
      learners. The peers play the first four shuffles. The third table gives the expected clicks or revenue lost in
      65,536 rounds of each sealed world of click traffic. In each run there, a rival plays the tuning that did best in the other runs of that world.
  - title: Where greedy play fails
    figure: auto-misled
    claims: [auto-escapes]
  - title: The other masters
    figure: which-master
    tables: [regrets masters-stochastic masters-bait masters-hybrid masters-digits]
    text: >-
      These are four small problems and untuned masters, so the order of close rivals means little. On the baits, the
      hedged Tsallis master varies so much that its worst instance may have been missed.
  - title: No horizon
    figure: no-horizon
    claims: [no-horizon]
  - title: Late losses
    figure: delay
  - title: The leaping simulator
    figure: leap-agreement
    tables: [leaps leap-masters leap-prepaid leap-policies leap-bistro skip-check leap-exception leap-ramps]
    text: >-
      This is a measured error budget, and makes no claim. Each ratio is of mean regret under leaping to that under its reference.
  - title: A table that others published
    figure: published
    claims: [published]
    tables: [published published-1 published-2 published-3 published-4 published-5 published-6 published-a]
    text: >-
      The figures are from github.com/pacchiano/modelselection, commit ac37de9, and the printed paper may show another
      run. Each is a mean of 100 runs, ± two standard errors, and three are pooled with their authors' reruns. Their
      recipe has raw feedback and steps from the mixed distribution, so the table tests the masters and not weighted
      feedback. Three things in their code at commit 0fd66db move the linear rows: the noise has the mean 1, a base's
      spread is multiplied by its dimension, and regret is against an estimate of the best reward. A match does not rule
      out a small real difference.
  - title: Two experiments on choosing a model
    figure: model-choice
    text: >-
      These are in the manner of Pacchiano and others (2020). We did not have their paper, so they replicate none of its
      figures and make no claim.
