"""Speed and memory, each beside its reference in one run."""
