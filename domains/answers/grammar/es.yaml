# Its questions are found by meaning, so it has only the common phrases.
{}
