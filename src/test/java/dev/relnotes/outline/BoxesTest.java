package dev.relnotes.outline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Notes;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoxesTest {
    private static Release release(String body) {
        return Notes.releases("## 1.1\n\n" + body + "\n\n- Add a lamp\n").get(0);
    }

    private static List<String> breaking(Release release) {
        return release.items().stream()
                .filter(Item::breaking)
                .sorted(Comparator.comparingInt(Item::line))
                .map(Item::text)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":::warning\n%s\n:::",
                ":::danger\n\n%s\n\n:::",
                "::: warning\n%s\n:::",
                ":::{caution}\n%s\n:::",
                "::: {.callout-warning}\n%s\n:::",
                "::alert{type=\"warning\"}\n%s\n::",
                ":::warning\n%s",
                "!!! warning\n    %s",
                "!!! danger \"Warning\"\n\n    %s",
                "???+ warning\n\n    %s",
                "/// warning\n%s\n///",
                "```{warning}\n%s\n```",
                "{{%% alert title=\"Warning\" color=\"primary\" %%}}\n%s\n{{%% /alert %%}}",
                "{{< warning >}}%s{{< /warning >}}",
                "{{< hint danger >}}\n%s\n{{< /hint >}}",
                "{{%% notice warning %%}}\n%s\n{{%% /notice %%}}",
                "{%% hint style=\"warning\" %%}\n%s\n{%% endhint %%}",
                "{%% callout type=\"warning\" %%}\n%s\n{%% /callout %%}",
                "{%% include warning.html content=\"%s\" %%}",
                "<Warning>\n\n%s\n\n</Warning>",
                "<Callout type=\"warning\">\n    %s\n</Callout>",
                "<Aside type=\"caution\">%s</Aside>",
                "<div class=\"admonition warning\">\n%s\n</div>",
                "!> %s",
                "> [!WARNING]\n>\n> %s"
            })
    void everyGeneratorsWarningReadsAsGitHubsDoes(String box) {
        assertEquals(List.of("[!WARNING] Pads take a list."), breaking(release(box.formatted("Pads take a list."))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{: .warning }\n%s",
                "%s\n{: .notice--danger}",
                "> [!danger]\n> %s",
                "> **Warning:** %s",
                "~> **Warning:** %s",
                ":::caution[Fuel first]\n%s\n:::",
                ":::info Breaking change\n%s\n:::",
                ":::note Before you upgrade\n%s\n:::",
                "```{admonition} Fuel\n:class: warning\n%s\n```",
                ":::warning\n### Fuel\n%s\n:::",
                "::::note\n:::warning\n%s\n:::\n::::"
            })
    void aWarningMarksItsWordsAndNotTheListAfterIt(String box) {
        List<String> marked = breaking(release(box.formatted("Pads take a list.")));
        assertTrue(marked.get(marked.size() - 1).endsWith("Pads take a list."), marked.toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":::note\n%s\n:::",
                ":::tip A new warning\n%s\n:::",
                "!!! info\n\n    %s",
                "<Callout>%s</Callout>",
                "{{%% alert color=\"info\" %%}}\n%s\n{{%% /alert %%}}",
                "```md\n:::warning\n%s\n:::\n```"
            })
    void aNoteOrAQuotedBoxMarksNothingAndLosesNothing(String box) {
        Release release = release(box.formatted("Pads take a list."));
        assertEquals(List.of(), breaking(release));
        assertTrue(release.notes().get(0).text().contains("Pads take a list."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":::warning\nMind these:\n\n- Pads take a list\n:::",
                "!!! warning\n\n    Mind these:\n\n    - Pads take a list",
                "> [!WARNING]\n> Mind these:\n> - Pads take a list",
                ":::warning\n- Pads take a list\n:::",
                ":::note\nThese are breaking changes:\n- Pads take a list\n:::",
                "> [!WARNING]\n> Read this. Twice.\n>\n> - Pads take a list"
            })
    void aListInsideABoxEndsWithTheBox(String box) {
        Release release = release(box);
        assertTrue(breaking(release).contains("Pads take a list"));
        assertFalse(breaking(release).contains("Add a lamp"));
        assertTrue(release.notes().stream().noneMatch(note -> note.text().isEmpty()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.1\n~~~\n\n.. danger::\n   Mind these:\n\n   - Pads\n\n- Add a lamp\n",
                "1.1\n~~~\n\n.. admonition:: Fuel\n   :class: warning\n\n   - Pads\n\n- Add a lamp\n",
                "== 1.1\n\n[WARNING]\n====\nMind these:\n\n* Pads\n====\n\n* Add a lamp\n",
                "<html><h2>1.1</h2><div class='admonition warning'><ul><li>Pads</ul></div><ul><li>Add a lamp</ul>"
            })
    void otherSyntaxesEndTheirBoxesToo(String notes) {
        assertEquals(
                List.of(true, false),
                Notes.releases(notes).get(0).entries().stream()
                        .map(Item::breaking)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{/*\n- Draft\n*/}",
                "{% comment %}\n- Draft\n{% endcomment %}",
                "{{/* Draft */}}",
                "[//]: # Draft",
                "<!--\n- Draft\n-->"
            })
    void aCommentIsNoEntryAndNoNote(String comment) {
        assertEquals(
                List.of("Add a lamp"),
                release(comment).items().stream().map(Item::text).toList());
    }

    @Test
    @Timeout(60)
    void boxesThatNeverCloseTakeLinearTime() {
        String body = "## 1.1\n\n" + ":::warning\nPads\n\n".repeat(3000);
        assertEquals(3001, Outline.ofText(body, 1).blocks().size());
    }
}
