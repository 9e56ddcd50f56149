about: The figures of the quality report, one a row.
key: [metric, lang_pair, section, key]
columns:
  metric: {type: string, about: "What is measured."}
  lang_pair: {type: string, about: "The language pair, or empty for all."}
  section: {type: string, about: "The section, or empty for all."}
  key: {type: string, about: "What the metric is split by, such as a reason or a year."}
  value: {type: double, about: "The figure."}
