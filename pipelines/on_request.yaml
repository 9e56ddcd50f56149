# Jobs that `bipat run JOB` runs, and from then on every build of that corpus. They read the
# published run, and add their tables to it. A new run is published with these tables empty.
jobs:
  - name: chemicals
    version: 2
    reads: [pairs]
    writes: [chemical_terms]

  - name: domains
    version: 2
    reads: [pairs, documents, texts, sections]
    writes: [domain_words, pair_domains]
    settings: [domains]
    asked_by: [name]  # a user's model file may have changed
