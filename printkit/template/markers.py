"""The characters that mark structure inside a template's text.

Jinja takes and gives only strings, so whatever is not words must travel inside them. Each marker is a Unicode
noncharacter: Unicode reserves these for a program's own use, so an author's text does not hold them, and
Jinja, XML and Markdown all pass them through unchanged.
"""

# While a template is rewritten, this pair encloses the index of a masked Jinja tag.
TAG_START, TAG_END = "\ufdd0", "\ufdd1"
# In Jinja's output, where no masked tag is left, the same pair encloses the index of a printed phrase.
PHRASE_START, PHRASE_END = TAG_START, TAG_END
# This pair encloses a rulebook's reference to a heading (#name) or to a footnote (^name).
REFERENCE_START, REFERENCE_END = "\ufdd2", "\ufdd3"
# These enclose and separate the fields of a rulebook's picture: its place, target, width and caption.
PICTURE_START, PICTURE_SEPARATOR, PICTURE_END = "\ufdd4", "\ufdd5", "\ufdd6"
# This marker stands on both sides of a heading's name, or of the place of an aside's or a call-out's label.
ANCHOR_EDGE = "\ufdd7"
# This marker replaces a line end inside a masked Jinja tag, so that Markdown sees the tag on one line.
INNER_LINE_END = "\ufdd8"
