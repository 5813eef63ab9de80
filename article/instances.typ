// The constants here define instances, as in src/corral/environments/. None is a result.
#import "style.typ": *

#topic[The search] is SciPy's differential evolution, with the strategy `randtobest1bin` and 20 members. A point holds the logarithm of the length of each phase but the last, from $T^(1\/4)$ to $T$, and each mean, from −0.5 to 1.5. Means are
clipped to $[0, 1]$ and rounded to 0.001. Half of the work goes to leaps with no noise, which propose points. The rest goes to real runs, which leap at the tolerance 0.3 or are exact up to $T = 2^12$. There a point scores its mean regret less half its standard deviation, on up to 48 runs.
The work is counted in leaps and runs, and in the experiments of this article it is meant to take about 0.4 to 2.4 seconds for each search. Three finalists then race against the designed instances. Each stage of the race keeps the worst third, and gives them twice as many runs.
The local search is the Nelder–Mead method, on the parameters of the winner's family. The winner then meets those of the neighbouring horizons, with their phases stretched to the same shares or powers of $T$.
One of them replaces it if, on new seeds, it is worse by three standard errors and by 2%.

#topic[The designed instances] follow. A triple gives the mean losses of arms 0, 1 and 2, and $eta$ and $gamma$ are those of the master that is attacked.

#topic[Baits.] One grid has $Delta = r = 1\/2$, with $b = 0$ or $T\/2, T\/4, dots, sqrt(T)\/2$. Another has $r = 1$,
$b in {0, T^(3\/4), T\/2}$ and $Delta in {1\/2, 1\/8, T^(-1\/6), T^(-1\/3), 2\/sqrt(T)}$.

#topic[The taper, the trap and the ladder] attack the EXP3 master with no restarts. Their losses have no noise, and @starvers gives
them for the base's bad arm, its good arm and the fixed arm. Each run draws which arm is the good one. Each $epsilon_t$ is averaged over about 64 blocks
of geometrically growing length. They compete with one bait, which has $b = 0$, $Delta = 1\/2$ and $r = 1$.

#figure(
  caption: [The phases of three attacks on the EXP3 master. In the trap, $P = max{T\/10^4, J\/eta}$, $J = ln(0.4 T\/P)$ and
    $t_0 = 0.2 T\/(sqrt(P) - 1)$. In the ladder, $s$ is the largest loss up to 1 for which the master's log odds, which
    move from 0 by $y <- y + eta s (1 + e^y)$, land exactly on $ln(c T)$. There $(c, m)$ is $(0.33, 0.7)$ up to $T = 2^13$,
    $(0.45, 8)$ up to $2^20$, and $(0.45, 12)$ beyond.],
  ruled(([Attack], [First], [Then], [Until the end]), (
    ([Taper], [$(epsilon_t, epsilon_t, 0)$ until $T\/4$, \ with $epsilon_t = min{1, 2\/(eta t)}$], [$(1, 0, 0)$ until $T\/2$], $(1, 0, 1)$),
    ([Trap], [$(epsilon_t, epsilon_t, 0)$ until $0.2 T$, \ with $epsilon_t = 2\/(eta (t + t_0))$],
      [$(0, J\/(eta P), 0)$ for $6 P$ rounds, \ and $(1, 0, 0)$ until $0.6 T$], $(1, 0, 1)$),
    ([Ladder], [$(0, s, 0)$ until $(ln T + m)\/eta$], [$(s, 0, 0)$ until $0.55 T$], $(1, 0, 1)$),
  )),
) <starvers>

#topic[Ties] attack CORRAL over ε-greedy, whose estimates drift apart while it is starved and all arms tie. Start from $u = 2$,
which tracks the base's $1\/p$, and rises by $eta$ in each round of $(1, 1, 0)$. For each $k = 2, dots, L$, play $(1, 1, 0)$ until $u = 2^k$, and then multiply $eta$ by $beta$.
For the last six $k$, interrupt that phase where $u$ reaches $0.8 dot 2^k$. Play $(1, 1, 1)$ there for $n = s T dot 2^(2(k - L)\/3)$ rounds, and
then $(0, 1, 2\/15 + epsilon\/2)$ for $3 sqrt(2 n u\/epsilon)$ rounds, where $epsilon = min{1, (2^(k+1)\/T)^(1\/3)}$. After the tie at
$k = L$, play $(0, 1, 1)$ to the end instead. The family has $s in {0.07, 0.14}$, and an $L$ that is 1 or 2 below the whole number nearest to
$log_2 (T (eta ln T)^(3\/2))$. It is built for the default $eta$, a quarter of it and four times it.

#topic[Ramps] attack uniform exploration with restarts. Let $L = floor(log_2 (2\/gamma))$. For each $k$ from $max{2, L - 9}$ to $L - 1$, play
$(1, 1, 0)$ for as many rounds as take the base's probability to $1\/(d 2^k)$, and $(0, 0, 1)$ for as many again. The base has then been
restarted. For $4\/nu$ rounds, in 50 steps, play $(0, 1, x)$, where $nu$ and $x$ are the learning rate and the expected loss of a fresh EXP3 of range $2^(k+1)$.
The master thus stays put, and pays for all of that learning. End with $(1, 1, 0)$ for $25\/eta$ rounds, and then $(0, 1, 1)$. The family has $d in {1.25, 1.5}$.

#topic[Instances for a master with a credit.] The first is $(1, 1, 0)$ throughout, so that the learning base collects every credit. Two more alternate $(1, 1, 0)$ and $(0, 0, 1)$ for seven phases, and end in $(0, 1, 1)$.
Their phases end at $8, 16, 48, 80, 208, 336$ and $848$ times $sqrt(T)$, or at $6, 12, 28, 44, 76, 108$ and $172$ times $T^(2\/3)$. In the last three, the base falls behind mostly by its own regret. They play $(0, 1, 0)$ or $(0.03, 1, 0)$ until $3T\/4$, or
$(0.15, 1, 0)$ until $T^(13\/16)$, and then $(0, 1, 1)$. Beside them are the ties at $eta = sqrt(2\/T)$, which is CORRAL's default only for two bases, and the baits with $r = 1$ but for $Delta = T^(-1\/6)$.
