"""The four variants of each world."""

from typing import NamedTuple


class Hues(NamedTuple):
    """The colors and features of one variant of a world."""

    ground: str  # a ramp of hex colors, from low to high
    accent: str  # a second ramp: seas, rings, fire or lights
    air: str  # the color of the atmosphere
    scale: float = 1  # more makes features smaller
    share: float = 0.5  # how much is sea, lava or dunes; how restless a gas is
    features: int = 0  # how many storms, craters, rivers, rifts, volcanoes, canyons or cities
    clouds: float = 0  # the share of the globe under cloud
    caps: float = 0  # how far the polar ice reaches, in radians
    roll: float = 0.35  # how far the equator rises, in radians
    tip: float = 0.3  # how far the north pole leans toward the viewer, in radians
    moons: int = 0


# fmt: off
STYLES: dict[str, tuple[Hues, ...]] = {
    "ocean": (
        Hues("e0d49c 58a040 2f7a38 94884c b0a080 ffffff", "48d0d0 1478c0 0e56a4 0a3c88", "70b8ff",
              scale=0.7, share=0.62, features=1, clouds=0.34, caps=0.42),
        Hues("fff4c8 78c850 2c8c48 1c6838", "b0fff0 28d0d0 10a0c0 0a70b0 0a549c", "80f0ff",
              scale=1.7, share=0.86, clouds=0.16, moons=1),
        Hues("f8d8a0 e07840 b04030 80384c f0d8e0", "70c8f0 4060d8 34349c 282478", "a8a0ff",
              scale=0.9, share=0.56, clouds=0.2, caps=0.3, roll=-0.4),
        Hues("c8c8a0 6c9078 8c9c98 ffffff ffffff", "78e0c8 18908c 0e6478 0c4464", "a0e8e8",
              scale=1.2, share=0.76, features=3, clouds=0.42, caps=0.72, tip=0.55, moons=2),
    ),
    "gas": (
        Hues("70381c c07840 f8e8c8 d89858 fff4e0 a05830", "f8d0a0 e06830 b83418", "ffd8b0", features=1, roll=0.2),
        Hues("142c90 2458d0 4890f0 88ccff f0fcff", "e8f8ff 3058c0 101c68", "78b0ff",
              scale=0.45, share=0.3, features=1, roll=-0.45, moons=1),
        Hues("401878 8838b0 f0a8e0 b058c8 ffe0f0 6030a0", "ffe8d0 ffb070 f06880", "e8a8ff",
              scale=0.8, share=1, features=5, roll=0.65, tip=-0.25),
        Hues("0c5058 189888 b8f0c8 f8f0b0 48b890 186878", "d0ffe8 ffffff ffe890", "98ffd8",
              scale=1.7, share=0.35, features=3, roll=-0.15, tip=0.75, moons=2),
    ),
    "ringed": (
        Hues("9c6c34 dcb470 fcf0d0 d0a058 f4e0b0", "806040 d8b880 fff4d8", "ffe8b8",
              share=0.12, roll=0.66, tip=0.4),
        Hues("187888 48c0c0 d0fcf0 68d0d8", "4878b0 a8d8f0 ffffff", "a0f8ff",
              scale=0.45, share=0.1, features=1, roll=0.95, tip=0.26),
        Hues("701c28 c84830 ffb070 e06838 ffe0b8", "904838 e89868 ffe0b0", "ffa078",
              scale=1.3, share=0.5, features=2, roll=0.78, tip=0.6),
        Hues("282880 5858d0 c8b8ff 8868e0 f8e0ff", "a05890 f0a8c0 fff0d0", "b8b0ff",
              scale=0.7, share=0.3, features=1, roll=0.6, tip=-0.33),
    ),
    "cratered": (
        Hues("787470 a8a49c d0ccc4 fffcf4", "585c68 747880", "9098a8", share=0.36, features=150),
        Hues("783018 b85c30 e09058 fcd8a8", "58302c 804430", "e09870",
              scale=1.5, share=0.4, features=40, caps=0.4, moons=2),
        Hues("383860 62649c 989cd0 f4f4ff", "2c2848 444070", "9090e0", scale=0.8, share=0.08, features=380),
        Hues("987028 d0b050 f0e098 fffce0", "785828 a07c38", "d8c078", scale=2.8, share=0.12, features=110, moons=1),
    ),
    "ice": (
        Hues("5c9cd0 a8d8f4 e4f4fc ffffff", "40b0f0 0c54a8", "a8e0ff", share=0),
        Hues("c8a888 e8dcc8 f8f4ec e0f0f8", "d07840 8c3418", "e8e8f8", scale=1.8, share=0, features=16, moons=1),
        Hues("78c8c8 c8f4ec f4fffc ffffff", "20b8b8 0c687c 083c60", "90fff0", scale=1.3, share=0.5, caps=0.6, tip=0.5),
        Hues("8070c8 c0b0f0 f8e0f4 ffffff", "8868e8 382c98", "e0c0ff", scale=0.6, share=0.14, features=7, moons=2),
    ),
    "lava": (
        Hues("201818 443432 70584c", "000000 700c00 e84008 ffa020 fff8c0", "ff6820", share=0.1),
        Hues("281010 542418 884428", "000000 a01400 ff5808 ffb828 fffcd0", "ff9830", scale=1.3, share=0.46),
        Hues("181828 383854 686888", "000000 600830 e81858 ff7880 fff0e0", "ff4880",
              scale=0.55, share=0.03, features=3, moons=1),
        Hues("303038 686468 b0a8a0", "000000 802000 ff7000 ffc820 fffcc0", "ffc040",
              scale=1.6, share=0.02, features=6),
    ),
    "desert": (
        Hues("8c4820 d08c40 f4c470 7c4028 c07840 f8e0b0", "c87828 f0b050 ffe098", "ffc888", share=0.62, moons=2),
        Hues("58201c a03c20 d86c38 903828 e89860 f8c8a0", "b04820 e07840 f0a068", "ffa080",
              scale=0.7, share=0.25, features=1, caps=0.45, tip=0.45),
        Hues("b89068 845040 d8a078 704038 c88860 f0d0a8", "38b8c0 d8f0e8 f4e4c8 fff8e8", "ffe8d0",
              scale=1.5, share=0.5, roll=-0.5),
        Hues("583060 a05878 e89890 78406c d88888 ffe0c8", "d07070 f8b090 ffe0b8", "ffb0c0",
              scale=0.9, share=0.4, features=2, clouds=0.16, moons=1),
    ),
    "city": (
        Hues("98a078 5c8060 88886c b8b0a0", "000000 985010 ffb040 fff8d8", "60a8ff",
              share=0.42, features=9, clouds=0.14),
        Hues("506880 88a0b8 687c98 c8d8e8", "000000 0860a0 30d0ff f0ffff", "58e0ff",
              scale=1.6, share=0.04, features=5, moons=1),
        Hues("9078a8 685090 a888b8 e0c8e8", "000000 901078 ff50c0 fff0ff", "c080ff",
              scale=1.3, share=0.3, features=12),
        Hues("a87848 80583c c09868 e8d0a8", "000000 a03808 ff8828 fff0c0", "ffa858",
              scale=0.7, share=0.12, features=2, moons=2),
    ),
    "jungle": (
        Hues("70b838 2c8c2c 146428 3c9030 a0c858", "68e0c8 1890a8 106888", "98f0c0",
              share=0.14, features=2, clouds=0.2),
        Hues("d0d850 88b828 3c8020 286020 788838", "70b890 286c68 184858", "d8f890",
              scale=1.9, share=0.3, features=1, clouds=0.08, moons=1),
        Hues("30c098 108870 0c5c58 783c98 e070c0", "c0fff8 40d8f0 2098d0", "70f8e0",
              scale=0.7, share=0.05, features=3, clouds=0.1),
        Hues("388830 1c6428 80a028 e0a020 d04818", "58b8d0 2060a0 184080", "c0f0a8",
              scale=1.2, share=0.2, features=1, clouds=0.3, moons=2),
    ),
    "storm": (
        Hues("303c10 688018 b0c830 e8f080 fcffe0", "f0ffa0", "d8f860", share=0.9, features=1),
        Hues("201848 483890 8070d0 c8b8f8 ffffff", "80e8ff", "a898ff", scale=1.2, share=0.34, features=4, roll=-0.4),
        Hues("602808 b86010 f0a830 ffe088 fffce8", "ffe8b0", "ffd070",
              scale=0.8, share=0.42, features=1, roll=0.8, moons=1),
        Hues("102c40 28607c 68a8b8 c8e8e8 ffffff", "ff90d0", "98e0f0", scale=1.5, share=0.25, features=11),
    ),
}
MOON = Hues("807c78 b0aca4 d8d4cc fffcf4", "706c74 989498", "606878", scale=1.5, share=0.3, features=3)
MOON_ROCKS = (MOON.ground, "887060 c0a080 e8d0b0 fff4e0", "687890 a0b4cc d0e0f0 ffffff", "886060 c08878 e8b8a0 ffe8d8")
# fmt: on
