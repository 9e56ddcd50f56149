about: The domain of each published pair, after `bipat run domains`.
partition_by: [lang_pair]
key: [pair_id]
columns:
  pair_id: {like: alignments}
  lang_pair: {like: section_pairs}
  domain: {like: domain_words}
  probability: {type: float, nullable: true, between: [0, 1], about: "The classifier's. Null where the pair's class gave the domain."}
