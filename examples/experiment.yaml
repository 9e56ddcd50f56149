# The paper's design on the example patents. On so few sentences the scores mean nothing.
#   bipat build examples/marec --out corpus
#   bipat dataset corpus --langs de-en --by section --tasks claims,title \
#       --split family --share 0.4 --dev 3 --test 3 --out data
#   bipat experiment examples/experiment.yaml
langs: de-en
out: experiment
order: 3
rounds: 2
dimensions:
  sections:
    data: data
    pairs: [[claims, title]]
