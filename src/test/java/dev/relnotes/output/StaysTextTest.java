package dev.relnotes.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import dev.relnotes.Notes;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Note;
import dev.relnotes.model.Output;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Notes are strangers' text. Stored JSON can hold what no parsed file would, so most cases come in that way. */
class StaysTextTest {
    private static final List<String> HOSTILE = List.of(
            "\u001b[31mred\u001b]0;title\u0007",
            "\u009b31m \u202eevil",
            "::error::boom",
            "a\n::add-mask::x\r::stop-commands::y",
            "a ##[error]boom",
            "`##[error]`",
            "```\n::error::boom\n```",
            "#\u001b#[error]",
            "=cmd|' /C calc'!A0",
            "+1",
            "-2+3",
            "@SUM(A1)",
            "\t=1",
            "\"=1+1\"",
            "<script>alert(1)</script>",
            "\"><img src=x onerror=alert(1)>",
            "[x](javascript:alert(1))",
            "javascript:alert(1)",
            "![x](https://acme.example/t.png)",
            "a\n\n# Heading\n\n<!--",
            "```",
            "a\n===",
            "ping @ada and @acme/team about #12",
            "</details>",
            "| a |");

    static List<String> hostile() {
        return HOSTILE;
    }

    private static ReleaseNotes document(String text) {
        Entry entry = Entry.builder()
                .text(text)
                .markdown(text)
                .details(List.of(text))
                .components(List.of(text))
                .authors(List.of(text, "ada"))
                .prs(List.of(new Ref(1, text, text)))
                .breaking(true)
                .reason(text)
                .build();
        Release release = Release.builder()
                .project(text)
                .version(text)
                .url(text)
                .dateText(text)
                .source(text)
                .entries(List.of(entry, Entry.builder().text("Last entry").build()))
                .notes(List.of(new Note(text, text, text, true, 1).withReason(text)))
                .artifacts(List.of(new Artifact(text, text)))
                .build();
        return ReleaseNotes.of(List.of(release));
    }

    private static void assertInert(String output) {
        assertTrue(
                output.chars()
                        .noneMatch(c -> c < ' ' && c != '\n' && c != '\t' || c >= 0x7f && c < 0xa0 || c == 0x202e),
                output);
        assertFalse(output.contains("##["), output);
        assertTrue(output.lines().noneMatch(line -> line.strip().startsWith("::")), output);
    }

    @ParameterizedTest
    @MethodSource("hostile")
    void noOutputHasAControlOrAWorkflowCommand(String text) {
        String json = Notes.written(document(text), Output.JSON);
        for (Output output : Output.values()) {
            assertInert(Notes.written(document(text), output));
        }
        assertInert(Cli.piped(json, "versions").out());
        assertEquals(document(text), Notes.parse(json).notes());
        assertEquals(
                document(text),
                Notes.parse(Notes.written(document(text), Output.YAML)).notes());
    }

    @ParameterizedTest
    @MethodSource("hostile")
    void neitherHaveMessagesOrRawText(String text) {
        String notes = "Stray words.\n\n" + text + "\n\n## 1.1.0\n\n" + text + "\n\n- " + text + " (#1)\n\n## 1.0.0\n";
        for (String command : List.of("diff --from 1.0.0 --fail-on any", "parse --latest --raw", "check")) {
            Cli run = Cli.piped(notes, command.split(" "));
            assertFalse((run.out() + run.err()).isEmpty());
            assertInert(run.out() + run.err());
        }
        assertInert(Cli.run("parse", "--kind", text).err());
    }

    @ParameterizedTest
    @MethodSource("hostile")
    void noCellStartsAFormula(String text) {
        String tsv = Notes.written(document(text), Output.TSV);
        assertEquals(3, tsv.lines().count());
        tsv.lines().forEach(line -> assertEquals(8, line.split("\t", -1).length));
        assertFalse(Pattern.compile("(?m)(^|\t)\\s*[-=+@\"]").matcher(tsv).find(), tsv);
        String csv = Notes.written(document(text), Output.CSV).replaceAll("\"([^\"]?)(?:[^\"]|\"\")*\"", "$1");
        assertFalse(Pattern.compile("(?m)(^|,)[-=+@]").matcher(csv).find(), csv);
    }

    @ParameterizedTest
    @MethodSource("hostile")
    void markdownCannotBeBrokenOutOfAndPingsNobody(String text) {
        String markdown = Notes.written(document(text), Output.MD);
        var page = Jsoup.parse(
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)));
        assertEquals(
                List.of("Breaking changes", "Upgrade notes", "Changes", "Artifacts"),
                page.select("h3").eachText(),
                markdown);
        assertEquals(1, page.select("h1, h2").size(), markdown);
        assertEquals(1, page.select("body > ul > li:matchesOwn(^Last entry$)").size(), markdown);
        assertEquals(0, page.select("script, img, details, a:not([href^=http])").size(), markdown);
        assertEquals(
                "https://github.com/ada",
                page.expectFirst("a:containsOwn(@ada)").attr("href"));
        page.select("a, code").remove();
        assertFalse(Pattern.compile("(?<!\\w)[@#]\\w").matcher(page.text()).find(), markdown);
    }

    @ParameterizedTest
    @MethodSource("hostile")
    void theSummaryCannotBeBrokenOutOfEither(String text) {
        Release release = document(text).releases().get(0);
        Entry found = release.entries().get(0).toBuilder()
                .subjects(List.of(text))
                .hits(List.of(new Hit(text, text, 1), new Hit(text, text + "2", 1)))
                .build();
        Diff diff = new Diff(text, text, text, List.of(new Gap(text, text)), List.of(), List.of(), true, text)
                .withNotices(List.of(text, "Read: " + text));
        ReleaseNotes notes =
                new ReleaseNotes(List.of(release.withContent(List.of(found), release.notes())), List.of(diff));
        String markdown = Cli.piped(Notes.written(notes, Output.JSON), "parse", "--summary")
                .out();
        assertInert(markdown);
        var page = Jsoup.parse(
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)));
        assertEquals(1, page.select("h1, h2, h3").size(), markdown);
        assertEquals(
                0, page.select("script, img, pre, details, a:not([href^=http])").size(), markdown);
        assertTrue(page.body().children().last().text().startsWith("Read: "), markdown);
        page.select("a, code").remove();
        assertFalse(Pattern.compile("(?<!\\w)[@#]\\w").matcher(page.text()).find(), markdown);
    }

    @ParameterizedTest
    @MethodSource("hostile")
    void htmlLetsNothingActiveThrough(String text) {
        var page = Jsoup.parse(Notes.written(document(text), Output.HTML));
        assertEquals(1, page.select("script").size());
        assertEquals(
                0,
                page.select("img, [src], [^on], link, main a:not([href^=http])").size());
        assertEquals(2, page.select("li.entry").size());
    }
}
