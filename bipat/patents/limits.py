"""Bounds on input, far above real patents. Past one, the document or archive is rejected."""

DOCUMENT_BYTES = 500_000_000
DOCUMENT_TAGS = 20_000_000  # a tree costs memory by the node, not by the byte
ARCHIVE_DEPTH = 8  # layers: a .tar.gz has two
ARCHIVE_EXPANSION = 200  # times a file's size, on top of one document of the largest size
MEMBER_BYTES = 2_000  # charged for each member, so that countless empty ones are bounded too
