# Where the original contradicts itself or is silent, and what this edition does about it.
#   kind     misprint: one right answer. conflict: published statements disagree, and one was chosen.
#            ruling: the original is silent, so the meaning is this edition's, not the author's.
#   source   The original's sheets, by file name, and the pages of its rulebook.
#   figures  Published figures, which never change. Current ones come from the other tables.

