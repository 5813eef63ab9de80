# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: linear, learner: 'alone:scrible', horizon: 2^21, instance: shape=linear slope=0.125 decoy=0, key: 55988f7ad15a, code: c90ffa0151d2}
  - {base_set: 'linear, never restarted', learner: 'alone:scrible', horizon: 2^21, instance: shape=linear slope=0.125 decoy=0, key: 03352e2bc61f, code: c90ffa0151d2}
  - {base_set: convex, learner: 'alone:bgd', horizon: 2^21, instance: shape=convex slope=0.5 decoy=0, key: 35fdb8108b05, code: efa5b7e2fd1e}
  - {base_set: 'convex, never restarted', learner: 'alone:bgd', horizon: 2^21, instance: shape=convex slope=0.5 decoy=0, key: 0ab0db5dde40, code: efa5b7e2fd1e}
  - {base_set: linear, learner: 'alone:scrible (ρ=6)', horizon: 2^21, instance: shape=linear slope=0.5 decoy=0 starved=late, key: 99ab922cb5d4, code: c90ffa0151d2}
  - {base_set: linear, learner: 'alone:scrible (ρ=24)', horizon: 2^21, instance: shape=linear slope=0.125 decoy=0, key: cd9a1cb9eef1, code: c90ffa0151d2}
  - {base_set: linear, learner: 'alone:scrible (ρ=96)', horizon: 2^21, instance: shape=linear slope=0.125 decoy=0, key: 016a08eee7ce, code: c90ffa0151d2}
  - {base_set: 'linear, never restarted', learner: 'alone:scrible (ρ=6)', horizon: 2^21, instance: shape=linear slope=0.125 decoy=0, key: d74a4e5b33ae, code: c90ffa0151d2}
  - {base_set: 'linear, never restarted', learner: 'alone:scrible (ρ=24)', horizon: 2^21, instance: shape=linear slope=0.125 decoy=0, key: d51d73cffe84, code: c90ffa0151d2}
  - {base_set: 'linear, never restarted', learner: 'alone:scrible (ρ=96)', horizon: 2^21, instance: shape=linear slope=0.125 decoy=0, key: 03d045f33edb, code: c90ffa0151d2}
  - {base_set: convex, learner: 'alone:bgd (ρ=6)', horizon: 2^21, instance: shape=convex slope=0.5 decoy=0, key: 6a935d351248, code: efa5b7e2fd1e}
  - {base_set: convex, learner: 'alone:bgd (ρ=24)', horizon: 2^21, instance: shape=convex slope=0.5 decoy=0, key: d0d222755adb, code: efa5b7e2fd1e}
  - {base_set: convex, learner: 'alone:bgd (ρ=96)', horizon: 2^21, instance: shape=convex slope=0.5 decoy=0, key: 795729e2756b, code: efa5b7e2fd1e}
  - {base_set: 'convex, never restarted', learner: 'alone:bgd (ρ=6)', horizon: 2^21, instance: shape=convex slope=0.5 decoy=0, key: dbe4c2020c55, code: efa5b7e2fd1e}
  - {base_set: 'convex, never restarted', learner: 'alone:bgd (ρ=24)', horizon: 2^21, instance: shape=convex slope=0.5 decoy=0, key: bb071772b9a4, code: efa5b7e2fd1e}
  - {base_set: 'convex, never restarted', learner: 'alone:bgd (ρ=96)', horizon: 2^21, instance: shape=convex slope=0.5 decoy=0, key: 8b5b4ae3d0a3, code: efa5b7e2fd1e}
