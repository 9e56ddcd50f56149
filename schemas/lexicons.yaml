about: The lexicon that each language pair is aligned with.
key: [lang_pair]
columns:
  lang_pair: {like: lexicon}
  lexicon_id: {like: lexicon}
  method: {type: string, about: "The aligner's version and the settings that it was learnt or pinned with."}
  tokens: {type: long, about: "The words of its sample. It is learnt again when the sample has doubled."}
