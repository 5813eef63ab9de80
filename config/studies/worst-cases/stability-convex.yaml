# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: linear, learner: 'alone:scrible', horizon: 2^20, instance: shape=linear slope=0.5 decoy=0, key: 55988f7ad15a, code: c90ffa0151d2}
  - {base_set: 'linear, never restarted', learner: 'alone:scrible', horizon: 2^20, instance: shape=linear slope=0.125 decoy=0, key: 03352e2bc61f, code: c90ffa0151d2}
  - {base_set: convex, learner: 'alone:bgd', horizon: 2^20, instance: shape=convex slope=0.5 decoy=0, key: 35fdb8108b05, code: efa5b7e2fd1e}
  - {base_set: 'convex, never restarted', learner: 'alone:bgd', horizon: 2^20, instance: shape=convex slope=0.5 decoy=0, key: 0ab0db5dde40, code: efa5b7e2fd1e}
  - {base_set: linear, learner: 'alone:scrible (ρ=4)', horizon: 2^20, instance: shape=linear slope=0.125 decoy=0 starved=late, key: a3e079c346d6, code: c90ffa0151d2}
  - {base_set: linear, learner: 'alone:scrible (ρ=16)', horizon: 2^20, instance: shape=linear slope=0.125 decoy=0, key: 19f08daa32f9, code: c90ffa0151d2}
  - {base_set: linear, learner: 'alone:scrible (ρ=64)', horizon: 2^20, instance: shape=linear slope=0.5 decoy=0, key: 214f1d76e84f, code: c90ffa0151d2}
  - {base_set: 'linear, never restarted', learner: 'alone:scrible (ρ=4)', horizon: 2^20, instance: shape=linear slope=0.125 decoy=0, key: 0adc3bde4242, code: c90ffa0151d2}
  - {base_set: 'linear, never restarted', learner: 'alone:scrible (ρ=16)', horizon: 2^20, instance: shape=linear slope=0.125 decoy=0, key: 7d8d8889714f, code: c90ffa0151d2}
  - {base_set: 'linear, never restarted', learner: 'alone:scrible (ρ=64)', horizon: 2^20, instance: shape=linear slope=0.125 decoy=0, key: 81b5c0d80190, code: c90ffa0151d2}
  - {base_set: convex, learner: 'alone:bgd (ρ=4)', horizon: 2^20, instance: shape=convex slope=0.5 decoy=0, key: b60cd8440664, code: efa5b7e2fd1e}
  - {base_set: convex, learner: 'alone:bgd (ρ=16)', horizon: 2^20, instance: shape=convex slope=0.5 decoy=0, key: a087b1bd7bf8, code: efa5b7e2fd1e}
  - {base_set: convex, learner: 'alone:bgd (ρ=64)', horizon: 2^20, instance: shape=convex slope=0.5 decoy=0, key: 1f781c4a0d41, code: efa5b7e2fd1e}
  - {base_set: 'convex, never restarted', learner: 'alone:bgd (ρ=4)', horizon: 2^20, instance: shape=convex slope=0.5 decoy=0, key: 78bbbe95695f, code: efa5b7e2fd1e}
  - {base_set: 'convex, never restarted', learner: 'alone:bgd (ρ=16)', horizon: 2^20, instance: shape=convex slope=0.5 decoy=0, key: ee59fe7359ac, code: efa5b7e2fd1e}
  - {base_set: 'convex, never restarted', learner: 'alone:bgd (ρ=64)', horizon: 2^20, instance: shape=convex slope=0.5 decoy=0, key: c877768810b8, code: efa5b7e2fd1e}
