import pytest
from PIL import Image

from tests.helpers.command import export
from tests.helpers.projects import write_small_spec


@pytest.mark.usefixtures("stand_ins")
def test_a_shops_jpegs_are_compressed_as_little_as_can_be():
    write_small_spec()
    with Image.open(export("meinspiel", "--style", "mono")["face"][0]) as face:
        assert {step for table in face.quantization.values() for step in table} == {1}
