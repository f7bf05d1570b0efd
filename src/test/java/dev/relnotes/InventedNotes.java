package dev.relnotes;

import dev.relnotes.model.Format;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;

/** Random notes in each format, written twice: as Markdown, and as a browser would copy them. */
final class InventedNotes {
    private static final String REPO = "https://github.com/acme/rocket";
    /** Each as Markdown and as plain text. */
    private static final String[][] WORDS = {
        {"the pad", "the pad"},
        {"`--max-burn`", "--max-burn"},
        {"**twice**", "twice"},
        {"[the guide](https://acme.example/a_b)", "the guide"},
        {"max_burn_rate", "max_burn_rate"},
        {"\\_\\_init\\_\\_", "__init__"},
        {"<name>", "<name>"},
        {"a &amp; b", "a & b"},
        {"naïve 🚀", "naïve 🚀"},
        {"2 \\* 3", "2 * 3"},
        {"(for now)", "(for now)"},
        {"\\[x\\]", "[x]"},
        {"`a|b`", "a|b"},
        {"say \"no\"", "say \"no\""},
        {"C:\\\\dir", "C:\\dir"},
        {"@scope/pkg", "@scope/pkg"},
        {"unlike #7 here", "unlike #7 here"},
        {"`##[x]`", "##[x]"},
        {"~~old~~", "old"},
        {"`` a`b ``", "a`b"}
    };

    final StringBuilder markdown = new StringBuilder();
    final StringBuilder copied = new StringBuilder();
    /** A word that occurs on one line only, for each line that carries meaning. */
    final List<String> markers = new ArrayList<>();

    int entries;

    private final Random random;
    private int number = 100;

    InventedNotes(long seed) {
        random = new Random(seed);
        Format format = Format.values()[(int) (seed % Format.values().length)];
        for (int minor = format == Format.GITHUB_RELEASE ? 1 : 1 + random.nextInt(3); minor > 0; minor--) {
            heading(1, "v1." + minor + ".0");
            switch (format) {
                case KARMADA ->
                    sections(
                            format,
                            "Changelog since v1." + (minor - 1) + ".0",
                            "Changes by Kind",
                            "Bug Fixes",
                            "Features & Enhancements",
                            "Urgent Update Notes");
                case KUBERNETES ->
                    sections(
                            format, "Changes by Kind", null, "Bug or Regression", "API Change", "Urgent Upgrade Notes");
                case GARDENER -> sections(format, "[engine]", null, "🐛 Bug Fixes", "⚠️ Breaking Changes", "🏃 Others");
                case WHATS_CHANGED -> sections(format, "What's Changed", null, "Other Changes", "New Features 🎉");
                default -> sections(format, null, null, "Additions", "Azure", "Deprecations", "Security");
            }
        }
    }

    private void sections(Format format, String wrapper, String inner, String... titles) {
        Stream.of(wrapper, inner).filter(Objects::nonNull).forEach(title -> heading(2, title));
        for (String title : titles) {
            heading(3, title);
            if (random.nextInt(4) == 0) {
                String[] prose = sentence();
                both(prose[0] + ".\n\n", prose[1] + ".\n\n");
            }
            for (int i = 1 + random.nextInt(3); i > 0; i--) {
                entry(format);
            }
            both("\n", "\n");
        }
    }

    private void entry(Format format) {
        entries++;
        int pr = number++;
        String link = "[#" + pr + "](" + REPO + "/pull/" + pr + ")";
        String author = pick("ada", "no", "bo-2", "1953");
        String[] words = sentence();
        String lead = switch (format) {
            case KARMADA, KUBERNETES -> pick("", "`agent`: ", "`agent` and `ctl`: ", "`agent`：");
            case GARDENER -> pick("`[USER]` ", "*[OPERATOR]* ");
            case WHATS_CHANGED -> pick("", "feat: ", "fix(ctl)!: ", "feat: some area: ");
            default -> pick("", "(go/v3, helm/v1) ", "**Breaking change**: ");
        };
        String tail = switch (format) {
            case KARMADA -> pick(". (%s, @%s)", ". (@%2$s, %1$s)", " (%s @%s)");
            case KUBERNETES -> ". (%s, @%s) [SIG Node and API Machinery]";
            case GARDENER -> pick(". (%s, @%s)", " by @%2$s [%1$s]");
            case WHATS_CHANGED -> " by @%2$s in %1$s";
            default -> pick(" (%s)", ". (%s)", " (%s).", ".");
        };
        both(
                "- " + lead + words[0] + tail.formatted(link, author) + "\n",
                "• " + lead.replaceAll("[`*]", "") + words[1] + tail.formatted("#" + pr, author) + "\n");
        if (random.nextInt(5) == 0) {
            String[] detail = sentence();
            both("  - " + detail[0] + "\n", "  • " + detail[1] + "\n");
        }
    }

    private String[] sentence() {
        String marker = "word" + number++ + "x";
        markers.add(marker);
        String opening = pick("Added", "Fixed", "Keep", "Removed");
        String[] sentence = {opening, opening};
        for (int i = random.nextInt(4); i >= 0; i--) {
            String[] word = WORDS[random.nextInt(WORDS.length)];
            Arrays.setAll(sentence, side -> sentence[side] + " " + word[side]);
        }
        Arrays.setAll(sentence, side -> sentence[side] + " " + marker);
        return sentence;
    }

    private void heading(int level, String title) {
        both("#".repeat(level) + " " + title + "\n\n", title + "\n\n");
    }

    private void both(String asMarkdown, String asCopied) {
        markdown.append(asMarkdown);
        copied.append(asCopied);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
