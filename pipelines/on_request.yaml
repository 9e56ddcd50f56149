# Jobs that `bipat build` leaves out, and `bipat run JOB` runs. They read the published pairs, and
# add their tables to the published run.
jobs:
  - name: chemicals
    version: 1
    reads: [pairs]
    writes: [chemical_terms]

  - name: domains
    version: 1
    reads: [pairs]
    writes: [domain_words, pair_domains]
    settings: [domains]
