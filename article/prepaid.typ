#import "style.typ": *

#let prepaid = "prepaid/band/prepaid"
#let base = "prepaid/band/alone:exp3"
#let per-root(learner) = fixed(last(learner) / calc.sqrt(number(final(learner, "T"))), digits: 1)
#let of(..keys) = check("prepaid-keeps-regret", ..keys)

= A master that keeps more of the regret <prepaid>

CORRAL pays for a starved base's extra regret by raising a learning rate, and must raise it very slowly. If each base states its bound $R_i rho^(alpha_i)$, a master can
pay that regret directly, as a credit against the base's estimated loss. The idea is that of Foster, Gentile, Mohri and Zimmert #cited("hedged"). We combine it with CORRAL's restarts, and call the result _prepaid CORRAL_.

#topic[The master] draws base $i$ with probability $p_i = 1\/(eta (L_i - B_i - x))^2$, which is the distribution of the ½-Tsallis entropy. Here $L_i$ is the sum of the base's weighted losses, $B_i$ is its credit,
$x$ makes $p$ sum to 1, and $eta = sqrt(2\/T)$ never changes. After each round, $B_i$ rises just enough to keep $p_i >= 1\/rho_i$. Once it has risen by
$P_i (rho_i) = max{R_i (4 rho_i)^(alpha_i), sqrt(rho_i T)}$, the range $rho_i$ is multiplied by 4 and the base is restarted. A range starts at $2M$, and stops at $2 sqrt(M T)$, which also caps the $4 rho_i$ in the price.
So the regret after each restart is paid for before it. If base $i$ meets its bound and each loss is learnt before the next round, the master's expected regret against that base's comparator is at most
$ (2 sqrt(2) + 1\/2) sqrt(M T) + R_i (2M)^(alpha_i) + sum_j sum_rho (P_j (rho)) / rho, $
where $rho = 2M, 8M, dots$ stays below $2 sqrt(M T)$.
The project's page `docs/prepaid.md` has the short proof. The bound has no logarithm if every $alpha_j < 1$. But it has a term for every base, so one slow base can slow the master on instances where another is best. CORRAL's bound has no such term, and we did not measure this.

#topic[The experiment] has the bases of @main-rates. The stated bound of EXP3 on its two arms is $3 sqrt(rho T ln 2)$, and that of the fixed arm is 0, so the master's bound is under $16 sqrt(T)$.
ε-greedy states $(1\/2 + sqrt(2)) (2 rho)^(1\/3) T^(2\/3)$, which follows from Cantelli's inequality for i.i.d. losses. So the master's bound does not cover its instances with phases. The search has up to eight phases. It competes with baits, ties and the six instances of the first appendix that are made for a master with a credit.
Over EXP3 the horizons are #horizons(prepaid), with #run-count(..learners-in("prepaid")) runs for each learner. Over ε-greedy they are #horizons("prepaid-slow/ε-greedy and a fixed arm/prepaid"), with #run-count(..learners-in("prepaid-slow")) runs.
We also put 7 or 31 further copies of the learning base on arms 1 and 2, in place of the fixed arm, at $T =$~#horizons("prepaid-many/8 copies of EXP3/prepaid") and with #run-count("prepaid-many/8 copies of EXP3/prepaid") runs. All these runs leap.

The rival is our version of the _hedged Tsallis_ master of #cited("hedged"), which we have not checked against that paper. We give it the same distribution and $eta$. It keeps each credit at or above $c p_i^(-alpha)$, for one constant _bias_ $c$, and we restart its bases at CORRAL's thresholds.
We try $c = 2R$, where $R$ is the base's stated bound. In a pilot at $2^22$ and $2^40$, that beat $R$ and $(2 + 2 sqrt(2)) R$. Over EXP3 with two bases we also try the last, which covers the stated bounds of all the restarts.

#plot("prepaid", width: 92%)[The worst regret found for each master over two bases, as a multiple of the worst for its learning base alone. Bands are 95% intervals of the master's regret.
  The grey line is the base's own regret. In the right panel the two masters with a credit overlap. That panel holds only for losses that are independent within long phases.] <prepaid-figure>

#topic[The result] is in @prepaid-figure. At $T =$~#last-horizon(prepaid), the worst regret over EXP3, divided by $sqrt(T)$, is #per-root(prepaid) for the new master, #per-root("prepaid/band/corral") for CORRAL and #per-root(base) for EXP3 alone.
The hedged master has #per-root("prepaid/band/hedged") with the larger bias, and #per-root("prepaid/band/hedged-low") with the smaller. The search defeats the smaller one only at some horizons, so that curve zigzags.
#holds("prepaid-keeps-regret")[At every horizon from #horizon(calc.pow(2, 20)), the new master's worst regret is at most about #fixed(greatest-ratio(prepaid, base), digits: 1) times that of EXP3. The rule asks for at most $8 sqrt(T)$ from the master and at least $sqrt(T)$ from the base, and its control is CORRAL. The factor 8 was fixed before the runs, and this split of it afterwards.
  The new master's raw slope is #interval(of(kind: "rate")). From that horizon, over EXP3, it also has less regret than uniform exploration with no restarts, and than CORRAL. It beats CORRAL over one ε-greedy too, and at both horizons over 8 or 32 copies of EXP3.
  Every measured run also met the inequality in the third step of the proof, with each leap counted as one round.]

#let first(learner) = number(curve(learner).at(0, default: (:)).at("mean", default: none))
#let (many, its-corral) = ("prepaid-many-slow/32 copies of ε-greedy/prepaid", "prepaid-many-slow/32 copies of ε-greedy/corral")
#if-below(first(its-corral), first(many))[We had also aimed to beat CORRAL over many copies of ε-greedy, and failed. With 32 of them, the new master has #fixed(first(many) / first(its-corral), digits: 1) times
  CORRAL's regret at the shorter horizon, though #fixed(ratio(many, its-corral)) times at the longer.]
The ties were not timed for CORRAL's $eta$ in those bands, so its worst regret there may be understated.
#let bands = ("prepaid-many/8 copies of EXP3", "prepaid-many/32 copies of EXP3", "prepaid-many-slow/8 copies of ε-greedy", "prepaid-many-slow/32 copies of ε-greedy")
#let shares = bands.map(band => curve(band + "/hedged").zip(curve(band + "/prepaid")).filter(((_, own)) => own.mean != 0).map(((its, own)) => its.mean / own.mean)).flatten()
#if shares.len() > 0 and calc.max(..shares) < 1 [With 8 or 32 copies of either base, the hedged master with the smaller bias does better than ours. It has #span(shares, fixed) times our regret, on the worst instances found. The report has the table.]
The least price and the largest range were added after a pilot, to lower the spread between runs. That pilot had two bases, and not the longest horizon.
