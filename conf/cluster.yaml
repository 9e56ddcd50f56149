# A starting point for a cluster: copy it, and see docs/operations.md. Under spark-submit, also pass
# the driver's memory and `--archives` on the command line, since its JVM starts before bipat does.
spark:
  # master: spark://master.example.org:7077
  # jars: /opt/bipat/jars  # for a driver without a network; `bipat jars` fills the folder
  conf:
    # Parsing and aligning run in Python beside the JVM, on about a gigabyte for each core.
    spark.executor.cores: 4
    spark.executor.memory: 6g
    spark.executor.memoryOverhead: 6g
    # Adaptive execution merges these where the data is small.
    spark.sql.shuffle.partitions: 1000

# storage:
#   endpoint: https://s3.example.org
#   region: us-east-1
