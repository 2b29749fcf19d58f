"""The stock looks of documents, a module for each."""
