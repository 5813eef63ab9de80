title: A stable base that agreeing feedback misleads
seed: 0
runs: 4
simulator: leap
horizons: [2^43, 2^51, 2^59] # as in alpha-one
worst_cases: worst-cases/remark-broken.yaml
every_instance: true

# With no contexts, a policy is an arm. The rival often plays the best arm, 0, so the base hears of that
# arm's losses more often than of arm 1's. Since it clips them, it comes to prefer arm 1.
environment: {kind: phases, losses: [[0.3, 0.4, 0.4]]}

base_sets:
  band:
    - {kind: clipped_exp4, mixing: true, arms: [0, 1]}
    - {kind: exp3, scale: 1e-30, arms: [0, 2], label: rival, title: uniform play} # at this rate it never learns
alone: [clipped_exp4]

masters: # Theorem 5's η: EXP4 has R = √(4T ln 2) here, so 1/(40R) = 0.015014/√T
  agreeing: {kind: audited_corral, feedback: agreeing, eta: &eta {scale: 0.015014, power: -1/2, times: {ln T: -1}}, title: "CORRAL, agreeing"}
  weighted: {kind: audited_corral, eta: *eta, title: "CORRAL, weighted"}

distinct_rates: true
claims:
  remark-counter-example:
    statement: The Remark's guarantee does not follow from stability alone, since agreeing feedback gives CORRAL linear regret over a base that is weakly stable
    source: ours
    paper: Remark in Section 3.2
    note: >-
      The base is EXP4 with clipped losses. It is weakly stable on i.i.d. data: if each round costs some gap and is fed
      with a probability p of at least 1/ρ, then Σ gap ≤ ρ·Σ p·gap ≤ ρR. Definition 3 fixes the probability of feedback
      before the base proposes, but under agreeing feedback it depends on the proposal. The second check shows that the
      bound of Theorem 4 does hold for the same base under weighted feedback. The instance was chosen on a pilot at T =
      2^44, 2^52 and 2^60.
    checks:
      - {kind: at_least, learner: agreeing, predicted: 1, tolerance: 0.02, control: weighted}
      - {kind: guarantee, learner: weighted, than: "alone:clipped_exp4", alpha: 1, times: 2, control: agreeing}

figures: {} # it is drawn in config/figures.yaml
