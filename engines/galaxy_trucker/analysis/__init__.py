"""Questions, odds and rules of thumb. No rule depends on them."""
