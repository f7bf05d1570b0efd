package dev.relnotes.bench;

import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded changelogs with the line lengths, links and sections of Kubernetes-world projects. */
final class Changelogs {
    private static final List<String> SECTIONS =
            List.of("Features & Enhancements", "Bug Fixes", "API Changes", "Dependencies");
    private static final List<String> COMPONENTS =
            List.of("rocket-agent", "rocket-scheduler", "rocketctl", "rocket-operator");
    private static final List<String> OPENINGS = List.of(
            "Fixed the issue that",
            "Fixed a case where",
            "Added support so that",
            "Introduced a flag so that",
            "Improved how");
    private static final List<String> RISKY =
            List.of("Removed the flag by which", "Deprecated the way that", "Changed the default so that");
    private static final List<String> WORDS = List.of(
            ("the a launch pad `Stage` `--max-burn` controller status queue retry when cluster resource is not after "
                            + "before with every member policy update fails stale cache "
                            + "watch event `LaunchPlan` timeout")
                    .split(" "));

    private final Random random = new Random(1);
    private int pr = 1000;

    /** Releases from the newest down to 1.0.0, of about this many bytes in all. */
    static String of(int bytes) {
        Changelogs generator = new Changelogs();
        Deque<String> releases = new ArrayDeque<>();
        for (int size = 0; size < bytes; size += releases.getFirst().length()) {
            releases.addFirst(generator.release(releases.size()));
        }
        return "# Changelog\n\n" + String.join("", releases);
    }

    /** Components whose names differ only at their end. A third are used twice, so the others could be typos for it. */
    static String withComponents(int count) {
        StringBuilder text = new StringBuilder("## 1.0.0\n\n");
        for (int i = 0; i < count + count / 3; i++) {
            String letters = Integer.toString(i % count, 26)
                    .chars()
                    .mapToObj(digit ->
                            Character.toString('a' + Character.digit(digit, 26)).repeat(3))
                    .collect(Collectors.joining());
            text.append("- `rocket-launch-controller-%s`: Fixed leak %d.\n".formatted(letters, i));
        }
        return text.toString();
    }

    private String release(int index) {
        StringBuilder text = new StringBuilder("## [1.%d.%d] - %s\n\n"
                .formatted(index / 5, index % 5, LocalDate.of(2000, 1, 1).plusDays(index)));
        for (String section : SECTIONS) {
            text.append("### ").append(section).append("\n\n");
            for (int i = random.nextInt(6); i >= 0; i--) {
                text.append(random.nextInt(4) == 0 ? "- " : "- `" + pick(COMPONENTS) + "`: ")
                        .append(sentence(random.nextInt(10) == 0 ? RISKY : OPENINGS))
                        .append(" ([#%d](https://github.com/acme/rocket/pull/%1$d), @dev%d)\n"
                                .formatted(pr++, random.nextInt(40)))
                        .append(random.nextInt(12) == 0 ? "  - " + sentence(OPENINGS) + "\n" : "");
            }
            text.append('\n');
        }
        return text.toString();
    }

    private String sentence(List<String> openings) {
        return pick(openings)
                + Stream.generate(() -> " " + pick(WORDS))
                        .limit(6 + random.nextInt(16))
                        .collect(Collectors.joining()) + ".";
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
