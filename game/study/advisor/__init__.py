"""Would this move make money in the long run? The sums, and the words for them."""
