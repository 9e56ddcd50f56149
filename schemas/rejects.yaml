about: Documents and archives that could not be read.
columns:
  source: {like: skipped}
  reason:
    type: string
    about: Why.
    one_of: [not well formed, unknown format, no identity, damaged archive, unreadable, too large,
             nested too deeply, entity expansion, archive expansion]
  detail: {type: string, about: "The cause in words, with its line where there is one."}
  input: {like: inputs}
  run: {like: inputs}
