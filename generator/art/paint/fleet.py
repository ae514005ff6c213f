"""The spacecraft, as data. A ship is about 2 long, with its nose at x = 1."""

from typing import NamedTuple

from generator.art.paint.hulls import Part, Patch, Pose

WHITE, SILVER, STEEL, SOOT = "f0f0ec", "b4bcc8", "707c90", "343844"
RED, ORANGE, YELLOW, GOLD, TEAL, NAVY = "d83028", "f07820", "f4b828", "e0b048", "20a0a8", "24448c"
GLASS, CELLS, FLAME = "0c2c50", "2858c0", "c0f0ff"


class Craft(NamedTuple):
    parts: tuple[Part, ...]
    pose: Pose
    jets: tuple[tuple[float, float, float, float], ...] = ()  # x, y, z and radius of each exhaust
    flame: str = "3890ff"


def nozzle(x: float, y: float, z: float, radius: float) -> Part:
    """Gives an engine bell that opens at x."""
    profile = ((2.2, 0.5), (1.4, 0.72), (0.6, 0.92), (0, 1), (0.05, 0.86), (0.5, 0))
    sections = tuple((x + ahead * radius, y, z, width * radius, width * radius) for ahead, width in profile)
    return Part("body", sections, STEEL, ((2.7, 4, 0, 1, SOOT), (4, 5, 0, 1, FLAME)), (22, 0))


def drum(front: float, back: float, y: float, z: float, radius: float, paint: str, boxy: float = 2) -> Part:
    """Gives a tank or, if boxy, a crate, with beveled ends and two straps."""
    bevel = radius / 4
    profile = ((front, 0), (front, radius - bevel), (front - bevel, radius), (back + bevel, radius))
    sections = tuple((x, y, z, width, width) for x, width in (*profile, (back, radius - bevel), (back, 0)))
    return Part("body", sections, paint, ((2.1, 2.2, 0, 1, STEEL), (2.8, 2.9, 0, 1, STEEL)), (0, 4), boxy)


def solar_wing(x: float, root: float, tip: float, chord: float) -> Part:
    sections = (
        (x, 0.01, 0, 0.025, 0.02),
        (x, root, 0, 0.025, 0.02),
        (x, root, 0, chord, 0.012),
        (x, tip, 0, chord, 0.012),
    )
    return Part(
        "wing", sections, CELLS, ((0, 2.03, 0, 1, SILVER), (2.97, 3, 0, 1, GOLD), (0, 3, 0.47, 0.53, GOLD)), (5, 0), 8
    )


def windows(first: float, last: float, count: int, top: float, bottom: float) -> tuple[Patch, ...]:
    """Gives a row of `count` windows between two sections of a part."""
    pitch = (last - first) / count
    return tuple((first + pitch * index, first + pitch * (index + 0.6), top, bottom, GLASS) for index in range(count))


# fmt: off
ORBITER = Craft(
    (
        Part("body", ((1, 0, -.05, 0, 0), (.97, 0, -.045, .045, .05), (.84, 0, -.03, .095, .11),
                      (.7, 0, -.01, .125, .145), (.57, 0, .025, .175, .165), (.4, 0, .03, .18, .175),
                      (-.72, 0, .03, .18, .18)), WHITE,
             ((0, 1.5, 0, 1, SOOT), (3.1, 3.85, .012, .11, GLASS), (3.1, 3.85, .13, .22, GLASS),
              (3.4, 4.1, .24, .31, GLASS), (4.5, 6, .34, .39, ORANGE), (4.5, 6, .4, .42, NAVY),
              (5.02, 5.04, 0, .34, STEEL), (5.04, 5.8, 0, .008, STEEL), *windows(5.08, 5.7, 9, .25, .29),
              (0, 6, .62, 1, SOOT)), (5, 5), 2.6, smooth=True),
        Part("wing", ((-.02, .12, -.08, .68, .06), (-.29, .3, -.08, .42, .05), (-.57, .74, -.06, .14, .02),
                      (-.63, .8, -.06, .07, .004)), WHITE,
             ((1.52, 1.7, 0, 1, ORANGE), (1.74, 1.8, 0, 1, NAVY), (0, 3, 0, .09, SOOT), (0, 1.45, .84, 1, SILVER)),
             (4, 4)),
        Part("fin", ((-.52, 0, .18, .23, .035), (-.83, 0, .66, .09, .015), (-.84, 0, .67, .08, 0)), WHITE,
             ((.6, .82, 0, 1, ORANGE), (.86, .92, 0, 1, NAVY), (0, 2, 0, .1, SOOT)), (5, 2)),
        Part("body", ((-.34, .12, .15, 0, 0), (-.42, .13, .16, .07, .07), (-.56, .14, .17, .09, .09),
                      (-.76, .14, .17, .085, .085)), WHITE, ((0, .9, 0, 1, SOOT),), (7, 2), smooth=True),
        nozzle(-.92, .11, -.03, .095), nozzle(-.92, 0, .13, .095),
    ),
    Pose(.72, .3, .85), ((-.92, .11, -.03, .095), (-.92, -.11, -.03, .095), (-.92, 0, .13, .095)),
)
COURIER = Craft(
    (
        Part("body", ((1.05, 0, -.02, 0, 0), (.8, 0, -.01, .05, .08), (.4, 0, 0, .1, .15), (-.1, 0, 0, .125, .21),
                      (-.55, 0, 0, .1, .19), (-.74, 0, 0, .04, .1), (-.76, 0, 0, 0, 0)), WHITE,
             ((0, .6, 0, 1, SOOT), (.6, 6, 0, .09, RED), (1.3, 5, .3, .35, RED), *windows(3.1, 3.9, 5, .13, .25)),
             (5, 4), 1.8, smooth=True),
        Part("body", ((.66, 0, .04, 0, 0), (.52, 0, .07, .065, .06), (.3, 0, .09, .09, .085), (.05, 0, .09, .075, .07),
                      (-.4, 0, .1, .01, .02)), GLASS,
             ((1.3, 1.42, 0, 1, SILVER), (2.3, 2.42, 0, 1, SILVER), (2.8, 4, 0, 1, RED)), smooth=True),
        Part("wing", ((-.14, .1, -.01, .44, .05), (-.27, .42, -.02, .27, .035), (-.45, .82, -.07, .11, .014)), WHITE,
             ((1.45, 2, 0, 1, RED), (1.3, 1.37, 0, 1, RED), (0, 2, 0, .08, STEEL), (1, 2, .8, 1, SILVER)), (5, 3)),
        Part("wing", ((.52, .08, 0, .14, .02), (.37, .33, .02, .045, .008)), RED, ((0, 1, 0, .15, SILVER),)),
        Part("body", ((.08, .34, .03, 0, 0), (0, .34, .03, .075, .075), (.05, .34, .03, .09, .09),
                      (-.12, .34, .03, .115, .115), (-.5, .34, .03, .115, .115), (-.62, .34, .03, .09, .09)), SILVER,
             ((0, 2, 0, 1, SOOT), (2, 2.9, 0, 1, RED), (3.75, 3.9, 0, 1, SOOT)), (7, 3)),
        Part("fin", ((-.4, .34, .12, .18, .02), (-.66, .45, .44, .07, .008)), WHITE,
             ((.55, 1, 0, 1, RED), (0, 1, 0, .1, STEEL)), (6, 2)),
        Part("body", ((-.08, .82, -.07, 0, 0), (-.28, .82, -.07, .026, .026), (-.58, .82, -.07, .026, .026),
                      (-.6, .82, -.07, 0, 0)), SILVER),
        nozzle(-.78, .34, .03, .105),
    ),
    Pose(.86, -.5, .5), ((-.78, .34, .03, .105), (-.78, -.34, .03, .105)), "a060ff",
)
FREIGHTER = Craft(
    (
        Part("body", ((.98, 0, -.07, 0, 0), (.98, 0, -.07, .05, .1), (.84, 0, -.03, .12, .17), (.66, 0, .02, .19, .21),
                      (.38, 0, .02, .19, .21), (.3, 0, 0, .12, .13)), YELLOW,
             ((0, 1.3, 0, 1, SOOT), (2.15, 2.85, .012, .17, GLASS), (2.15, 2.85, .19, .4, GLASS),
              (3.55, 3.8, 0, 1, WHITE), *windows(3.08, 3.55, 2, .33, .42), (0, 5, .58, 1, STEEL), (4, 5, 0, 1, SOOT)),
             (6, 4), 4.5),
        drum(.36, -.5, 0, -.02, .13, STEEL, 5),
        drum(.28, -.02, .125, .11, .115, TEAL, 9), drum(-.05, -.35, .125, .11, .115, WHITE, 9),
        drum(.28, -.35, .19, -.1, .075, SILVER),
        Part("body", ((-.38, 0, .03, 0, 0), (-.38, 0, .03, .16, .2), (-.45, 0, .03, .21, .25), (-.7, 0, .03, .19, .23),
                      (-.78, 0, .03, .13, .16)), YELLOW,
             (*windows(2.2, 2.9, 4, .03, .18), (3, 4, 0, 1, SOOT)), (7, 4), 5),
        Part("wing", ((-.45, .2, 0, .28, .05), (-.48, .56, -.06, .17, .035)), SILVER, ((0, 1, 0, .14, SOOT),), (8, 3)),
        Part("body", ((-.1, .58, -.06, 0, 0), (-.17, .58, -.06, .085, .085), (-.1, .58, -.06, .105, .105),
                      (-.22, .58, -.06, .135, .135), (-.58, .58, -.06, .135, .135), (-.68, .58, -.06, .1, .1)), YELLOW,
             ((0, 2, 0, 1, SOOT), (2, 2.7, 0, 1, SILVER), (3.5, 3.75, 0, 1, WHITE), (4, 5, 0, 1, SOOT)), (7, 3), 2.6),
        Part("fin", ((-.56, .15, .2, .14, .025), (-.72, .21, .48, .065, .012)), WHITE, ((.6, 1, 0, 1, TEAL),), (8, 2)),
        Part("wing", ((.52, .2, -.06, .13, .03), (.45, .38, -.1, .06, .015)), SILVER, ((.7, 1, 0, 1, TEAL),)),
        nozzle(-.82, .58, -.06, .105), nozzle(-.94, 0, .03, .13),
    ),
    Pose(.7, .5, .85), ((-.82, .58, -.06, .105), (-.82, -.58, -.06, .105), (-.94, 0, .03, .13)), "ff7828",
)
SCOUT = Craft(  # the players' ship: gold and long, so that nobody takes it for a Shuttle
    (
        Part("body", ((1.08, 0, 0, 0, 0), (.9, 0, 0, .04, .07), (.45, 0, 0, .1, .19), (-.1, 0, 0, .13, .27),
                      (-.6, 0, 0, .13, .3), (-.7, 0, 0, .09, .22)), YELLOW,
             ((0, 1, 0, 1, WHITE), (1, 4, 0, .07, WHITE), (3.35, 3.5, 0, 1, SOOT), (4, 5, 0, 1, SOOT)), (6, 4), 1.7),
        Part("body", ((.34, 0, .1, 0, 0), (.22, 0, .12, .05, .07), (0, 0, .14, .08, .1), (-.45, 0, .14, .08, .1),
                      (-.55, 0, .12, 0, 0)), WHITE, ((.4, 1.6, 0, .4, GLASS), (2.5, 2.65, 0, 1, ORANGE)), (7, 2), 3),
        Part("wing", ((-.3, .2, 0, .26, .05), (-.42, .58, -.02, .15, .035)), GOLD, ((0, 1, 0, .16, SOOT),), (6, 2)),
        Part("body", ((.26, .58, -.02, 0, 0), (.05, .58, -.02, .06, .06), (-.2, .58, -.02, .1, .105),
                      (-.6, .58, -.02, .1, .105), (-.68, .58, -.02, .08, .08)), WHITE,
             ((0, 1.4, 0, 1, YELLOW), (2.5, 2.7, 0, 1, YELLOW), (3, 4, 0, 1, SOOT)), (6, 3)),
        nozzle(-.82, .58, -.02, .09), nozzle(-.86, 0, 0, .13),
    ),
    Pose(.785, -.15, .3), ((-.82, .58, -.02, .09), (-.82, -.58, -.02, .09), (-.86, 0, 0, .13)),
)
STATION = Craft(
    (
        drum(.75, .25, 0, 0, .13, WHITE), drum(.25, -.2, 0, 0, .19, SILVER), drum(-.2, -.8, 0, 0, .14, WHITE),
        drum(.9, .7, 0, 0, .08, GOLD), solar_wing(.42, .28, 1, .2), solar_wing(-.42, .28, 1, .2),
        Part("fin", ((0, 0, -.4, .1, .1), (0, 0, .42, .1, .1), (0, 0, .5, 0, 0)), WHITE, ((.8, .9, 0, 1, RED),)),
    ),
    Pose(.5, .4, .6),
)
SATELLITE = Craft(
    (
        drum(.25, -.35, 0, 0, .22, GOLD, 7), solar_wing(-.05, .34, 1.15, .24), drum(-.35, -.55, 0, 0, .12, SILVER),
        Part("body", ((.25, 0, 0, .05, .05), (.36, 0, 0, .22, .22), (.5, 0, 0, .34, .34), (.4, 0, 0, .2, .2),
                      (.36, 0, 0, .03, .03), (.75, 0, 0, .02, .02)), WHITE, ((4, 5, 0, 1, STEEL),)),
    ),
    Pose(2.5, .55, .35),
)
# fmt: on
SHUTTLES = (ORBITER, COURIER, FREIGHTER)
