"""Stepping an amount up and down, for those who do not type it."""


def stepped(amount: float, steps: int) -> float:
    """By ones, and in longer strides as it grows. It stops at nothing."""
    stride: int = 10 ** max(0, len(str(int(2 * (amount - (steps < 0))))) - 2)
    return max(0, round(amount + steps * stride, 2))
