# Section 4 of Wäschle and Riezler (2012), for `bipat experiment`. Paths start at the working folder.
# docs/experiments.md has the commands that make the two datasets.
langs: de-en
out: experiment
baseline: europarl  # train.de and train.en of other text; leave it out to skip Table 5
lambda: 0.001
dimensions:
  sections:
    data: data/sections
    tasks: [abstract, claims, title, description]
    pairs: [[abstract, claims], [claims, title], [title, abstract]]
    multitask: [abstract, claims, title]
  ipc:
    data: data/ipc
    tasks: [A, B, C, D, E, F, G, H]
    pairs: [[A, C], [B, F], [G, H]]
