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
      A base with the loss range ρ gets a loss in only one round of ρ, multiplied by ρ. It is stable with the exponent α
      if that multiplies its regret by at most ρ^α. A base that is tuned to ρ explores more, and that alone gives the
      predicted slope. So each base here is also measured with less exploration, where its regret comes from wrong
      estimates.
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
      The slides cite the EXP3 of Auer and others, which plays uniformly in a share of the rounds near 1/√T. That puts a
      floor under each base's probability.
  - title: "Section 3.1: starvation without restarts"
    figure: taper
    claims: [exp3-linear-no-restarts]
    text: >-
      Restarts handicap the EXP3 master, since they give a starved base a loss range near T. So here its base is never
      restarted. A plain bait, in which a rival arm looks perfect at first, then does little, because the rival's early
      lead makes up for the later loss. We use three other attacks. The taper starves the base while the rival gains
      almost nothing. The trap and the ladder also teach the base to prefer its bad arm.
  - title: "Section 3.2: the log barrier"
    figure: mirror-maps
    claims: [mirror-maps]
  - title: "Section 3.2: the rising learning rates"
    figure: increasing-rate
    claims: [increasing-rate]
  - title: "The Remark: agreeing feedback"
    figure: remark
    claims: [remark-sharing, remark-counter-example]
    text: >-
      Under agreeing feedback, every base that proposed the played action gets its loss. So the probability of feedback
      depends on a base's proposal. That does no harm to a base that divides each loss by this probability, but one that
      clips its losses can be misled. Our masters share a loss among bases that proposed the same arm, where the paper
      says the same policy. These studies have no contexts, so the two rules are the same. Sharing removes noise, so it
      helps bases that count their samples. It does not speed up a base whose learning rate is tuned to ρ.
  - title: Theorem 4 and Lemma 13
    figure: theorem-terms
    claims: [theorem-bound]
    text: >-
      At horizons that can be played round by round, the inequality holds with much room to spare, and its negative term
      is tiny. So the last two terms are each tested where they are the largest, which needs the long horizons that
      leaping reaches.
  - title: "Theorem 4: many bases"
    figure: many-bases
    claims: [many-bases-sqrt]
  - title: "Theorem 5: a base with α = 1"
    figure: alpha-one
    claims: [theorem-5]
    text: >-
      EXP3 has α = 1 if it simply divides its losses by ρ. Theorem 5 then needs a far smaller η than the default, and
      its bound has a very large constant.
  - title: "Theorem 7: the headline rates"
    figure: headline
    claims: [base-alone, exp3-linear, uniform-two-thirds, corral-sqrt, slow-base-alone, corral-three-quarters]
    tables: [multiples sqrt-base]
    text: >-
      The masters have their default constants, and the base EXP3 has the uniform exploration of its paper. A threshold
      at least doubles whenever it rises, so the slope between neighbouring horizons zigzags. The table gives each worst
      regret divided by √T, and as a multiple of the base's own. The EXP3 master in the table restarts its bases.
  - title: "Theorem 7: the trade-offs"
    figure: tradeoffs
    claims: [eta-tradeoff, gamma-tradeoff]
    text: >-
      At a fixed horizon, a master's regret is large if its constant is either too small or too large. One term of its
      bound explains each of those two sides.
  - title: "Corollary 8: the talk's table"
    figure: application
    claims: [iltcb-iid, bistro-plus-hybrid, iltcb-fails-hybrid, corral-iid, corral-hybrid, corral-hybrid-tight]
    text: >-
      One CORRAL runs at the paper's η = 1/√(KT ln N). The adversary chooses every mean loss in three contexts. The
      i.i.d. data has one phase, and the hybrid data has two. We also try designed instances, in which ILOVETOCONBANDITS
      starves BISTRO+, and the losses then switch in one context. The horizons start at 2^43, since before that a
      starved BISTRO+ takes most of the run to learn.
  - title: "Corollary 9: easy and robust"
    figure: three-classes
    claims: [corollary-9]
    text: >-
      The contexts are cut into 4, 16 or 64 equal cells, and each class holds all the policies that play one arm in each
      cell. A smaller class is always nearly right, so its base starves the one that is needed. The figure has i.i.d.
      contexts, and a further check has contexts that come in blocks.
  - title: A small model beside a large one
    figure: easy-and-robust
    claims: [easy-and-robust]
  - title: "Corollary 10: convex bandits"
    figure: convex
    claims: [corollary-10]
    text: >-
      Neither base can leap, so the horizons are short. The convex losses are linear at first, which lets SCRiBLe starve
      BGD. The linear losses have no such bait. BGD could starve SCRiBLe only by beating the best fixed point, and that
      gain would make up for the later loss.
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
      Each curve shows one check, at one horizon and three sizes. If a curve falls, no instance that we tried reaches
      that bound. The bound of Corollary 11 also depends on the entropy of the best arm. That is ln(K/M) here, and we do
      not vary it by itself.
  - title: "Section 6: the first open problem"
    figure: pareto-frontier
    claims: [pareto-frontier]
    text: >-
      CORRAL runs at η = T^(−e), for several values of e. This measures one master over two bases, and does not settle
      the problem.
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
      The small class has one cell of contexts, and the large one has 4,096. We divide each master's regret by that of
      the right model, both where the small class is right and where only the large one is. The EXP3 master never
      restarts its bases. It runs at only one η, since it leaps slowly.
  - title: "Section 6: the second open problem"
    figure: dependence-on-m
    claims: [dependence-on-m]
    text: >-
      The default η = √(M/T) might itself put the factor √M into the regret, so the claim is tested at the best η for
      each M. No master that treats its bases as black boxes can have only ln M, since M fixed arms make an M-armed
      bandit. Luo, Zhang, Zhao and Zhou (2022) obtain ln M under extra conditions, according to their abstract.
  - title: Many bases over few actions
    figure: many-agreeing
    claims: [many-agreeing]
    text: >-
      These bases are fixed arms, and most of them agree in every round. The EXP4 master gains from that. If the bases
      shared no arm, it would be just the EXP3 master with a floor.
  - title: "Is the ln T real?"
    figure: log-factor
    claims: [log-factor]
  - title: "What do restarts cost?"
    figure: restart-cost
    text: >-
      One base forgets its estimates at a restart. The other, which is exp3 with forgets: false, keeps them and only
      lowers its learning rate. The paper's proof does not cover the second, and we make no claim about it.
  - title: "Easy and robust, over LinUCB"
    figure: robust
    claims: [robust-rate]
  - title: Each master at its best tuning
    figure: best-tuned
    claims: [best-tuned-uniform]
    text: >-
      The tuning tries η up to 64/√T for CORRAL, and up to 16/√T for uniform exploration, since larger learning rates
      leap slowly. The EXP3 master is left out, since its worst regret comes from rare disasters, which the adversary
      does not find.
  - title: "Which algorithm should I use?"
    figure: bakeoff
    tables: [margins bakeoff-sealed, scores bakeoff-sealed, clicks clicks-sealed]
    text: >-
      The data sets and the simulated click traffic here are sealed, which means that they took no part in tuning auto.
      The first table gives how many more mistakes than auto each rival makes in 100 rows, and the second gives the
      mistakes on each set. The best base in hindsight is the best of auto's five models and two linear learners.
      Learners from other libraries play only the first four shuffles of each set. The third table gives the expected
      clicks or revenue lost in 65,536 rounds of each kind of click traffic. In each run there, a rival uses the tuning
      that did best in the other runs on that traffic.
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
      Each ratio is a mean regret under leaping, divided by that under exact play or far finer leaps. These ratios
      measure the error of leaping, and test no claim.
  - title: A table that others published
    figure: published
    claims: [published]
    tables: [published published-1 published-2 published-3 published-4 published-5 published-6 published-a]
    text: >-
      The published means are from github.com/pacchiano/modelselection, commit ac37de9, and the printed paper may show
      another run. Each is a mean of 100 runs, ± two standard errors, and three are pooled with their authors' reruns.
      Their CORRAL gives its bases unweighted losses, and starts each mirror step from the mixed distribution. So the
      table tests our masters, but not importance-weighted feedback. For the linear bandits, we follow three details of
      their code at commit 0fd66db: the noise has the mean 1, a base's spread is multiplied by its dimension, and regret
      is against an estimate of the best reward. A match does not rule out a small real difference.
  - title: Two experiments on choosing a model
    figure: model-choice
    text: >-
      These loosely follow two experiments of Pacchiano and others (2020). They were not checked against that paper, so
      they replicate none of its figures and test no claim.
