= A master that keeps more of the regret <prepaid>
