"""What a face can do. Each part names a group in the drawings of assets/faces."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Expression:
    eyes: str = "open"  # or shut, left, right, down, wide, narrow; left is the viewer's
    brows: str = "rest"  # or up, frown, worried, one-up
    mouth: str = "rest"  # or smile, grin, smirk, tight, sad, gasp, talk
    extras: tuple[str, ...] = ()  # of sweat, blush, steam, hand-chin, hand-ear

    @property
    def groups(self) -> set[str]:
        features = f"eyes-{self.eyes}", f"brows-{self.brows}", f"mouth-{self.mouth}"
        return {"back", "body", "head", "front", *features, *self.extras}


REST = Expression()
PLEASED = Expression(mouth="smile")
THINKING = Expression("left", "one-up", "rest", ("hand-chin",))
CONFIDENT = Expression("open", "one-up", "smirk")
NERVOUS = Expression("right", "worried", "tight", ("sweat",))
DELIGHTED = Expression("shut", "up", "grin", ("blush",))
GUTTED = Expression("down", "worried", "sad")
SHOCKED = Expression("wide", "up", "gasp")
ANGRY = Expression("narrow", "frown", "tight", ("steam",))
SUSPICIOUS = Expression("narrow", "one-up", "sad")
