# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: try-all, horizon: 2^11, instance: bait=128 gap=0.5 rival=0.5, key: da3b34c5e8e8, code: 3590ec04cd24}
  - {base_set: band, learner: try-all, horizon: 2^13, instance: bait=256 gap=0.5 rival=0.5, key: da3b34c5e8e8, code: 3590ec04cd24}
  - {base_set: band, learner: try-all, horizon: 2^15, instance: bait=512 gap=0.5 rival=0.5, key: da3b34c5e8e8, code: 3590ec04cd24}
  - {base_set: band, learner: try-all, horizon: 2^17, instance: bait=2048 gap=0.5 rival=0.5, key: da3b34c5e8e8, code: 3590ec04cd24}
  - {base_set: band, learner: try-all, horizon: 2^19, instance: bait=4096 gap=0.5 rival=0.5, key: da3b34c5e8e8, code: 3590ec04cd24}
  - {base_set: band, learner: corral, horizon: 2^11, instance: bait=512 gap=0.5 rival=0.5, key: 0fa6a1e822f2, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^13, instance: bait=2048 gap=0.5 rival=0.5, key: 0fa6a1e822f2, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^15, instance: bait=4096 gap=0.5 rival=0.5, key: 0fa6a1e822f2, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^17, instance: bait=16384 gap=0.5 rival=0.5, key: 0fa6a1e822f2, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^19, instance: bait=65536 gap=0.25 rival=0.5, key: 0fa6a1e822f2, code: b82ca6aac25b}
  - {base_set: band, learner: slides, horizon: 2^11, instance: bait=0 gap=0.5 rival=0.5, key: 2796cd97fe2d, code: 6814009ad868}
  - {base_set: band, learner: slides, horizon: 2^13, instance: bait=64 gap=0.5 rival=0.5, key: 2796cd97fe2d, code: 6814009ad868}
  - {base_set: band, learner: slides, horizon: 2^15, instance: bait=0 gap=0.5 rival=0.75, point: {bait: 0.0, gap: 0.5, rival: 0.75}, key: 2796cd97fe2d, code: 6814009ad868}
  - {base_set: band, learner: slides, horizon: 2^17, instance: bait=0 gap=0.5 rival=0.75, point: {bait: 0.0, gap: 0.5, rival: 0.75}, key: 2796cd97fe2d, code: 6814009ad868}
  - {base_set: band, learner: slides, horizon: 2^19, instance: bait=0 gap=0.5 rival=0.75, point: {bait: 0.0, gap: 0.5, rival: 0.75}, key: 2796cd97fe2d, code: 6814009ad868}
  - {base_set: band, learner: hedge, horizon: 2^11, instance: bait=0 gap=0.0625 rival=0.5, key: 6f8592ad71a6, code: d94b0175160c}
  - {base_set: band, learner: hedge, horizon: 2^13, instance: bait=256 gap=0.0625 rival=0.5, key: 6f8592ad71a6, code: d94b0175160c}
  - {base_set: band, learner: hedge, horizon: 2^15, instance: bait=256 gap=0.0625 rival=0.5, key: 6f8592ad71a6, code: d94b0175160c}
  - {base_set: band, learner: hedge, horizon: 2^17, instance: bait=8192 gap=0.0625 rival=0.5, key: 6f8592ad71a6, code: d94b0175160c}
  - {base_set: band, learner: hedge, horizon: 2^19, instance: bait=0 gap=0.00276214 rival=0.5, key: 6f8592ad71a6, code: d94b0175160c}
  - {base_set: band, learner: exp3, horizon: 2^11, instance: bait=512 gap=0.5 rival=0.5, key: 04e717cc360c, code: 7000de987cf4}
  - {base_set: band, learner: exp3, horizon: 2^13, instance: bait=2048 gap=0.5 rival=0.5, key: 04e717cc360c, code: 7000de987cf4}
  - {base_set: band, learner: exp3, horizon: 2^15, instance: bait=4096 gap=0.5 rival=0.5, key: 04e717cc360c, code: 7000de987cf4}
  - {base_set: band, learner: exp3, horizon: 2^17, instance: bait=16384 gap=0.5 rival=0.5, key: 04e717cc360c, code: 7000de987cf4}
  - {base_set: band, learner: exp3, horizon: 2^19, instance: bait=32768 gap=0.5 rival=0.5, key: 04e717cc360c, code: 7000de987cf4}
  - {base_set: band, learner: uniform, horizon: 2^11, instance: bait=0 gap=0.5 rival=0.5, key: 3ec80a8b4b30, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^13, instance: bait=1024 gap=0.5 rival=0.5, key: 3ec80a8b4b30, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^15, instance: bait=8192 gap=0.5 rival=0.5, key: 3ec80a8b4b30, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^17, instance: bait=16384 gap=0.5 rival=0.5, key: 3ec80a8b4b30, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^19, instance: bait=65536 gap=0.5 rival=0.5, key: 3ec80a8b4b30, code: 82faf013b8b4}
