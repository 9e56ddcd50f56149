about: What users took out with `bipat withdraw`.
columns:
  target: {type: string, about: "A `ucid`, or the address of a file or folder."}
  run: {type: string, about: "The run that withdrew it. A file that is read again later counts again."}
