about: The one row of `sections` that counts for each publication, section and language.
key: [ucid, section, lang]
columns:
  ucid: {like: sections}
  section: {like: sections}
  lang: {like: sections}
  record_id: {like: sections}
  text_hash: {like: sections}
  tokens: {like: sections}
  paragraph_count: {like: sections}
  numerals: {like: sections}
  edition: {like: sections}
  machine_translated: {like: sections}
