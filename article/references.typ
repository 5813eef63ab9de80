// The works cited, in alphabetical order. `cited("auer", "talk")` gives their numbers.
#let works = (
  scrible: [J. Abernethy, E. Hazan and A. Rakhlin. Interior-point methods for full-information and bandit online learning. IEEE Transactions on Information Theory, 2012.],
  iltcb: [A. Agarwal, D. Hsu, S. Kale, J. Langford, L. Li and R. Schapire. Taming the monster: a fast and simple algorithm for contextual bandits. ICML, 2014.],
  paper: [A. Agarwal, H. Luo, B. Neyshabur and R. E. Schapire. #link("https://proceedings.mlr.press/v65/agarwal17b.html")[Corralling a band of bandit algorithms]. COLT, 2017.],
  talk: [A. Agarwal, H. Luo, B. Neyshabur and R. E. Schapire. Corralling a band of bandit algorithms. Slides of the talk on that paper.],
  keel: [J. Alcalá-Fdez and others. KEEL data-mining software tool: data set repository, integration of algorithms and experimental analysis framework. Journal of Multiple-Valued Logic and Soft Computing, 2011.],
  auer: [P. Auer, N. Cesa-Bianchi, Y. Freund and R. E. Schapire. The nonstochastic multiarmed bandit problem. SIAM Journal on Computing, 2002.],
  bakeoff: [A. Bietti, A. Agarwal and J. Langford. A contextual bandit bake-off. JMLR, 2021.],
  dann: [C. Dann, C. Gentile and A. Pacchiano. Data-driven online model selection with regret guarantees. AISTATS, 2024.],
  uci: [D. Dua and E. Karra Taniskidou. UCI Machine Learning Repository, 2017.],
  bgd: [A. D. Flaxman, A. T. Kalai and H. B. McMahan. Online convex optimization in the bandit setting: gradient descent without a gradient. SODA, 2005.],
  barrier: [D. Foster, Z. Li, T. Lykouris, K. Sridharan and É. Tardos. Learning in games: robustness of fast convergence. NeurIPS, 2016.],
  hedged: [D. J. Foster, C. Gentile, M. Mohri and J. Zimmert. Adapting to misspecification in contextual bandits. NeurIPS, 2020.],
  gillespie: [D. T. Gillespie. Approximate accelerated stochastic simulation of chemically reacting systems. Journal of Chemical Physics, 2001.],
  epoch-greedy: [J. Langford and T. Zhang. The epoch-greedy algorithm for multi-armed bandits with side information. NeurIPS, 2008.],
  linucb: [L. Li, W. Chu, J. Langford and R. E. Schapire. A contextual-bandit approach to personalized news article recommendation. WWW, 2010.],
  maillard: [O.-A. Maillard and R. Munos. Adaptive bandits: towards the best history-dependent strategy. AISTATS, 2011.],
  marinov: [T. V. Marinov and J. Zimmert. The Pareto frontier of model selection for general contextual bandits. NeurIPS, 2021.],
  storn: [R. Storn and K. Price. Differential evolution: a simple and efficient heuristic for global optimization over continuous spaces. Journal of Global Optimization, 1997.],
  bistro-plus: [V. Syrgkanis, H. Luo, A. Krishnamurthy and R. E. Schapire. Improved regret bounds for oracle-based adversarial contextual bandits. NeurIPS, 2016.],
  thompson: [W. R. Thompson. On the likelihood that one unknown probability exceeds another in view of the evidence of two samples. Biometrika, 1933.],
)

#let cited(..names) = {
  let numbers = names.pos().map(name => works.keys().position(key => key == name) + 1)
  box("[" + numbers.sorted().map(str).join(", ") + "]")
}
#let reference-list = text(size: 8.8pt, enum(numbering: "[1]", spacing: 0.55em, ..works.values()))
