"""The marks that `markup.xsl` leaves in text: noncharacters, which no real text holds."""

BLOCK = "\ufdd0"  # the border of a paragraph
CLAIM = "\ufdd1"  # the start of a claim
PRE = "\ufdd2"  # around text in which a blank line ends a paragraph
SUB = "\ufdd3"  # opens a subscript
SUP = "\ufdd4"  # opens a superscript
END = "\ufdd5"  # closes either
