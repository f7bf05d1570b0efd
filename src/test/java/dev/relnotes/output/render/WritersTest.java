package dev.relnotes.output.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Notes;
import dev.relnotes.model.Artifact;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Output;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.Risk;
import dev.relnotes.util.Digests;
import java.util.Base64;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class WritersTest {
    private static final ReleaseNotes NOTES = ReleaseNotes.of(List.of(Release.builder()
            .project("acme/rocket")
            .version("1.23.0")
            .entries(List.of(
                    Entry.builder()
                            .kind(Kind.FIX)
                            .text("Seal max_burn & <b>")
                            .components(List.of("a\"b", "c"))
                            .authors(List.of("bo"))
                            .build(),
                    Entry.builder()
                            .breaking(true)
                            .risks(List.of(Risk.REMOVAL))
                            .text("Drop fins")
                            .prs(List.of(new Ref(7, null, null)))
                            .build()))
            .artifacts(List.of(new Artifact("image", "acme.example/rocket:1")))
            .build()));

    @Test
    void markdownPutsWhatNeedsAttentionFirstAndEscapesOnlyWhatItMust() {
        assertEquals("""
                <!-- relnotes: changelog -->
                ## 1.23.0

                *acme/rocket*

                ### Breaking changes

                - **change · risk: removal:** Drop fins (`#7`)

                ### Fixes

                - **`a"b`, `c`:** Seal max_burn & \\<b> ([@bo](https://github.com/bo))

                ### Artifacts

                - image: `acme.example/rocket:1`
                """, Notes.written(NOTES, Output.MD));
    }

    @Test
    void thePageNestsItsSectionsAndKeepsTextAsText() {
        var page = Jsoup.parse(Notes.written(NOTES, Output.HTML));
        assertEquals("Release notes: acme/rocket", page.title());
        assertEquals(
                List.of("Breaking changes", "Fixes", "Artifacts"),
                page.select("main > section > section > h3").eachText());
        var fix = page.expectFirst("li[data-kind=fix]");
        assertEquals("a\"b\nc", fix.attr("data-component"));
        assertEquals("Seal max_burn & <b> (@bo)", fix.expectFirst("p").text());
    }

    @Test
    void thePolicyAllowsExactlyThePagesOwnScriptAndStyle() {
        var page = Jsoup.parse(Notes.written(NOTES, Output.HTML));
        for (String tag : List.of("script", "style")) {
            String hash = Base64.getEncoder()
                    .encodeToString(Digests.sha256(page.expectFirst(tag).data()));
            assertTrue(
                    page.expectFirst("meta[http-equiv]").attr("content").contains(tag + "-src 'sha256-" + hash + "'"));
        }
    }

    @Test
    void csvQuotesWhatItMust() {
        assertEquals(
                "acme/rocket,1.23.0,fix,false,\"a\"\"b,c\",,bo,Seal max_burn & <b>",
                Notes.written(NOTES, Output.CSV).lines().toList().get(1));
    }
}
