# Section 3 of Xiong et al. (2011), for `bipat experiment`. Paths start at the working folder.
# docs/experiments.md has the commands that make the datasets.
out: systems
orders: [5, 6, 7]
thresholds: [0, 0.9, 1.0, 1.1]
samples: 30
directions:
  zh-en:
    data: data/zh-en  # its tasks are the domains of Table 11, and their mono.en serves Table 4
    templates: templates.txt  # leave it out to skip Table 7
    segmenter: zh.model  # and these two to skip Table 9
    dictionary: terms.txt
  ja-en:
    data: data/ja-en
  en-ja:
    data: data/ja-en
