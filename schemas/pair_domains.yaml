about: The domain of each pair that was published when `bipat run domains` last ran.
partition_by: [lang_pair]
key: [pair_id]
columns:
  pair_id: {like: alignments}
  lang_pair: {like: section_pairs}
  domain: {like: domain_words}
  probability: {type: float, nullable: true, between: [0, 1], about: "The classifier's. Null where the pair's class gave the domain."}
