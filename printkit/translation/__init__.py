"""Catalogues for translators: what there is to translate, how much is done, and updating the files."""
