"""Bounds on input, far above real patents. Past one, the document or archive is rejected."""

DOCUMENT_BYTES = 500_000_000
TREE_NODES = 5_000_000  # tags and attributes in a tree, which costs memory by the node
NESTING = 2048  # of elements; libxml2 enforces it
ARCHIVE_DEPTH = 8  # layers: a .tar.gz has two
ARCHIVE_EXPANSION = 200  # times a file's size, on top of one document of the largest size
MEMBER_BYTES = 2_000  # charged for each member, so that countless empty ones are bounded too
