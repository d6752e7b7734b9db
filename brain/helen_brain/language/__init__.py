"""A sentence in, its parts out; a reply's data in, words out. The words themselves are in `languages`."""
