from generator.art.pictures import Reduced, Subject
from generator.art.studio import Studio


def test_a_reduced_picture_rounds_its_size_up_and_keeps_its_opacity():
    image = Reduced(Subject("ocean", 0, 1, 33, "line", (0, 0, 0)), 2).make(Studio().develop)
    assert (image.size, image.mode) == ((17, 17), "RGBA")
