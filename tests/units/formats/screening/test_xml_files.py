"""The screen counts the levels that a parser would, wherever a piece of the file ends."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from tests.units.formats.samples import ENTITIES, refusal, screen
from units.formats.screening.budget import Budget
from units.formats.screening.scanning import PIECE
from units.formats.screening.xml_files import screen_xml

# None of these leaves an element open.
LEAVES = ("<b/>", "<b></b>", '<b c=">"/>', "<b c='\"/>'></b>", '<b c="/>" d="\'"\n/>', "<b>/></b>")
NO_TAGS = (
    *("\n", "/", ">", "/>", '"', "<!---->", "<!-->--> ", "<!--<a>-->", "<!-- > </a> -->", "<?a?>"),
    *("<?a > <a> <!-- ?>", "<![CDATA[]]>", "<![CDATA[</a> ]> <?]]>", "<!-- <![CDATA[ <a/> -->"),
)
OPENERS = ("<a>", '<a c="/>">', "<a c='>'\n>")


@given(
    st.lists(st.sampled_from(LEAVES + NO_TAGS + OPENERS), max_size=12),
    st.integers(0, 120),
)
def test_200_elements_may_be_open_and_no_more(parts, overhang):
    def document(outer):
        start = "<catalogue>" + "<a>" * (outer - 1)
        opened = outer - 1 + sum(part in OPENERS for part in parts)
        return f"{start.ljust(PIECE - overhang)}{''.join(parts)}{'</a>' * opened}</catalogue>"

    def depth(element):
        return len(list(element.iterancestors())) + 1

    deepest = max(etree.fromstring(document(1)).iter("*"), key=depth)
    room = 201 - depth(deepest)

    screen(document(room))
    assert "100 levels" in refusal(screen, document(room + 1)).message


def test_the_line_of_the_first_tag_too_deep_is_named():
    text = "<catalogue>" + "<b/>\n" * PIECE + "<a>\n" * 300

    assert refusal(screen, text).message.startswith(f"0: line {PIECE + 200}: A game file may")


def test_a_comment_may_be_longer_than_a_piece():
    comment = f"<catalogue><!--{'<a>' * PIECE}-->"

    screen(comment + "<a>" * 199 + "</a>" * 199 + "</catalogue>")
    assert "100 levels" in refusal(screen, comment + "<a>" * 200).message


@pytest.mark.parametrize("literal", ['"<a>"', "'</a>'", '"<!--"', "'\"><?'", '"<![CDATA["'])
@pytest.mark.parametrize("doctype", ["SYSTEM %s", "[<!-- ' --><!NOTATION n SYSTEM %s>]"])
def test_the_quotes_of_a_doctype_hold_no_tags(doctype, literal):
    def document(depth):
        return f"<!DOCTYPE a {doctype % literal}>{'<a>' * depth}{'</a>' * depth}".encode()

    etree.fromstring(document(200))
    screen_xml(document(200), Budget())
    assert "100 levels" in refusal(screen_xml, document(201), Budget()).message


def test_entities_are_refused_however_far_in():
    assert refusal(screen, "<catalogue>".ljust(3 * PIECE) + ENTITIES).code == "unsafe_file"


@pytest.mark.parametrize("mark", ["<", "=", ">>"])
def test_countless_marks_are_refused(mark):
    assert "tags, attributes" in refusal(screen, "<catalogue>" + mark * 3_300_000).message


@pytest.mark.parametrize("end", ["<", "<!", "<!--", "<a", "<a/", '<a b=">', "<![CDATA[<a>]"])
def test_a_file_cut_short_is_damaged_or_else_too_deep(end):
    text = "<catalogue>" + "<a>" * 198

    assert refusal(screen, text + end).code == "malformed_file"
    assert "100 levels" in refusal(screen, text + "<a><a>" + end).message
