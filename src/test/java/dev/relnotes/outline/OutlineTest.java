package dev.relnotes.outline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class OutlineTest {
    /** A block a line: its type, level, line and text. */
    static String shape(Outline outline) {
        return outline.blocks().stream()
                .map(block -> "%s %d @%d %s\n"
                        .formatted(
                                block.type(),
                                block.level(),
                                block.line(),
                                block.text().plain().replace("\n", "/")))
                .collect(Collectors.joining());
    }

    @Test
    void badgesAreToldFromWords() {
        var blocks = Outline.ofMarkdown("![a b](a.svg) [![c](c.svg)](c)\n\nSee ![a](a.svg)", 1)
                .blocks();
        assertEquals(
                List.of(true, false),
                blocks.stream().map(block -> block.text().isOnlyImages()).toList());
    }

    @Test
    void markdownBecomesBlocksWithTheirLines() {
        String markdown = "## Title\n\n- one\n  more\n  - two\n\n  after\n\n```\n# code\n```\n**Bold line**\n";
        assertEquals("""
                HEADING 2 @10 Title
                BULLET 1 @12 one/more
                BULLET 2 @14 two
                PARAGRAPH 1 @16 after
                CODE 0 @18 # code
                HEADING 0 @21 Bold line
                """, shape(Outline.ofText(markdown, 10)));
    }

    @Test
    void copiedTextAndHtmlGiveTheSameBlocks() {
        String expected = "HEADING 0 @1 Fixes\nBULLET 1 @2 a <b\nBULLET 2 @3 c\n";
        assertEquals(expected, shape(Outline.ofText("Fixes\n• a <b\n  ◦ c", 1)));
        assertEquals(expected, shape(Outline.ofHtml("<p><b>Fixes</b></p>\n<ul><li>a &lt;b\n<ul><li>c</ul></ul>", 1)));
    }

    @Test
    void textKnowsItsCodeAndLinks() {
        Text text = Outline.ofText("## T\n- set `a` in [docs][d]\n\n[d]: https://acme.example/d", 1)
                .blocks()
                .get(1)
                .text();
        assertEquals("set a in docs", text.plain());
        assertTrue(text.has(4, Text.CODE));
        assertFalse(text.has(6, Text.CODE));
        assertEquals("https://acme.example/d", text.from(9).urlAt(0));
    }

    @Test
    void anOpenFenceHidesNothingAndIsReported() {
        Outline outline = Outline.ofText("## T\n```\n- one\n", 1);
        assertEquals("HEADING 2 @1 T\nBULLET 1 @3 one\n", shape(outline));
        assertEquals(2, outline.slips().get(0).line());
    }

    @Test
    void nestingPastTheLimitIsRefusedWithItsLine() {
        assertEquals(
                2,
                assertThrows(LimitException.class, () -> Outline.ofText("## T\n" + "- ".repeat(70) + "x", 1))
                        .line());
    }
}
