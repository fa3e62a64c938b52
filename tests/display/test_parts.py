from handrank import batch, compare, flops


def test_the_parts_of_a_result_have_pictures():
    found = flops("AA", game="short-deck")
    assert "Full house" in found.made._repr_html_()
    assert "Overpair" in found.features._repr_html_()
    assert "Rainbow" in found.textures._repr_html_()
    assert "<svg" in found.textures["low"].made._repr_html_()  # no flop of this deck is low
    assert "100.0%" in compare("AA", "QQ", board="Kh9h4c7s2d")[0].combos._repr_html_()


def test_an_indexer_tells_its_size():
    assert "1,286,792" in batch.Indexer((2, 3))._repr_html_()
