licence: {check: licence, word: SpacePaper}
