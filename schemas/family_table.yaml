about: The families that users gave with `--families`.
key: [patent]
columns:
  patent: {like: documents}
  family_id: {type: string, about: "Its family."}
